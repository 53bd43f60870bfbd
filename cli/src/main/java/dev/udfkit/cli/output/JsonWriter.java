package dev.udfkit.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.udfkit.engine.Column;
import dev.udfkit.engine.Row;
import dev.udfkit.runtime.Struct;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON Lines: one object a row. What JSON has no type for is a string. */
final class JsonWriter implements RowWriter {
    private final List<String> labels;
    private final JsonGenerator json;

    JsonWriter(List<Column> columns, Writer out) throws IOException {
        this.labels = Columns.labels(columns);
        this.json = new JsonFactory().createGenerator(out).setRootValueSeparator(null);
    }

    @Override
    public void write(Row row) throws IOException {
        List<@Nullable Object> values = row.values();
        List<@Nullable String> cells = null;
        json.writeStartObject();
        for (int i = 0; i < values.size(); i++) {
            json.writeFieldName(labels.get(i));
            Object value = values.get(i);
            if (hasJsonType(value)) {
                writeValue(value);
            } else {
                cells = cells == null ? row.cells() : cells;
                json.writeString(cells.get(i));
            }
        }
        json.writeEndObject();
        json.writeRaw('\n');
    }

    private static boolean hasJsonType(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof byte[]
                || value instanceof Struct
                || value instanceof List
                || value instanceof Map;
    }

    private void writeValue(@Nullable Object value) throws IOException {
        switch (value) {
            case Boolean flag -> json.writeBoolean(flag);
            case Number number when Double.isFinite(number.doubleValue()) -> json.writeNumber(text(number));
            case List<?> elements -> {
                json.writeStartArray();
                for (Object element : elements) {
                    writeValue(element);
                }
                json.writeEndArray();
            }
            case Struct struct -> {
                json.writeStartObject();
                for (int i = 0; i < struct.names().size(); i++) {
                    json.writeFieldName(struct.names().get(i));
                    writeValue(struct.values().get(i));
                }
                json.writeEndObject();
            }
            case Map<?, ?> map -> {
                json.writeStartObject();
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    json.writeFieldName(text(entry.getKey()));
                    writeValue(entry.getValue());
                }
                json.writeEndObject();
            }
            case null -> json.writeNull();
            default -> json.writeString(text(value));
        }
    }

    private static String text(@Nullable Object value) {
        return switch (value) {
            case BigDecimal decimal -> decimal.stripTrailingZeros().toPlainString();
            case byte[] bytes -> Base64.getEncoder().encodeToString(bytes);
            case LocalDateTime time ->
                DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
            case null, default -> String.valueOf(value);
        };
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }
}
