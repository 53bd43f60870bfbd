package dev.udfkit.engine.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.Row;
import dev.udfkit.runtime.PlainValues;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.FetchFormatter;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.lazy.LazyUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.jspecify.annotations.Nullable;

/** Turns each fetched row into plain values and the Hive CLI's text, before Hive reuses its objects. */
public final class RowFormatter implements FetchFormatter<Row> {
    private final ByteStream.Output text = new ByteStream.Output();

    /** DESCRIBE and SHOW print a missing cell as a space. */
    private @Nullable String nullText;

    private record FetchedRow(List<@Nullable Object> values, List<@Nullable String> cells) implements Row {}

    @Override
    public void initialize(Configuration conf, Properties properties) {
        String text = properties.getProperty("serialization.null.format");
        nullText = "NULL".equals(text) ? null : text;
    }

    @Override
    public Row convert(Object row, ObjectInspector inspector) throws IOException {
        StructObjectInspector struct = (StructObjectInspector) inspector;
        List<? extends StructField> fields = struct.getAllStructFieldRefs();
        List<@Nullable Object> values = new ArrayList<>(fields.size());
        List<@Nullable String> cells = new ArrayList<>(fields.size());
        for (StructField field : fields) {
            Object data = struct.getStructFieldData(row, field);
            Object value = PlainValues.read(field.getFieldObjectInspector(), data);
            values.add(value);
            cells.add(value == null ? nullText : cell(field.getFieldObjectInspector(), data, value));
        }
        return new FetchedRow(values, cells);
    }

    private String cell(ObjectInspector inspector, Object data, Object value) throws IOException {
        if (!(inspector instanceof PrimitiveObjectInspector primitive) || value instanceof byte[]) {
            return SerDeUtils.getJSONString(data, inspector, "NULL");
        }
        if (inspector instanceof StringObjectInspector || value instanceof Long || value instanceof Integer) {
            return value.toString();
        }
        text.reset();
        LazyUtils.writePrimitiveUTF8(text, data, primitive, false, (byte) 0, null);
        return new String(text.getData(), 0, text.getLength(), UTF_8);
    }

    @Override
    public void close() {}
}
