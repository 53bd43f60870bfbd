package dev.udfkit.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A row as Thrift carries it: numbers, booleans and bytes as themselves, and all else as Hive's text. */
final class RemoteRow implements Row {
    private final List<Column> columns;
    private final @Nullable Object[] sent;

    RemoteRow(List<Column> columns, @Nullable Object[] sent) {
        this.columns = columns;
        this.sent = sent;
    }

    /** Dates, timestamps and intervals stay text, since a server does not say their type inside a collection. */
    @Override
    public List<@Nullable Object> values() {
        List<@Nullable Object> values = new ArrayList<>(sent.length);
        for (int i = 0; i < sent.length; i++) {
            Object value = sent[i];
            values.add(value == null ? null : value(columns.get(i).type(), value));
        }
        return values;
    }

    private static @Nullable Object value(String type, Object value) {
        return switch (type) {
            case "array", "map", "struct", "uniontype" -> HiveJson.parse(value.toString());
            default -> type.startsWith("char(") ? StringUtils.stripEnd(value.toString(), " ") : scalar(type, value);
        };
    }

    private static Object scalar(String type, Object value) {
        if (type.equals("float") && value instanceof Double widened) {
            return widened.floatValue();
        }
        if (type.startsWith("decimal(")) {
            int scale = Integer.parseInt(type, type.indexOf(',') + 1, type.length() - 1, 10);
            BigDecimal decimal = new BigDecimal(value.toString());
            return decimal.setScale(Math.max(scale, decimal.scale()));
        }
        return value;
    }

    @Override
    public List<@Nullable String> cells() {
        List<@Nullable String> cells = new ArrayList<>(sent.length);
        for (int i = 0; i < sent.length; i++) {
            Object value = sent[i];
            cells.add(value == null ? null : text(scalar(columns.get(i).type(), value)));
        }
        return cells;
    }

    private static String text(Object value) {
        if (value instanceof byte[] bytes) {
            return new String(bytes, UTF_8);
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
    }
}
