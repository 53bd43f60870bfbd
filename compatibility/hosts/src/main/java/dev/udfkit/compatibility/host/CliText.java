package dev.udfkit.compatibility.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_DATE;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.jspecify.annotations.Nullable;

/** Writes the values of Spark and Flink as the Hive CLI would, so that one test file serves every engine. */
final class CliText {
    private CliText() {}

    /** A struct is given as a map from its field names, which Hive prints alike. */
    static String line(List<?> values) {
        return values.stream().map(CliText::cell).collect(joining("\t"));
    }

    private static String cell(@Nullable Object value) {
        if (value == null) {
            return "NULL";
        }
        if (value instanceof List || value instanceof Map) {
            return nested(value);
        }
        if (value instanceof BigDecimal) {
            return ((BigDecimal) value).toPlainString();
        }
        if (value instanceof LocalDateTime) {
            LocalDateTime time = (LocalDateTime) value;
            return ISO_LOCAL_DATE.format(time) + " " + ISO_LOCAL_TIME.format(time);
        }
        return value instanceof byte[] ? new String((byte[]) value, UTF_8) : value.toString();
    }

    private static String nested(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        if (value instanceof List) {
            return ((List<?>) value).stream().map(CliText::nested).collect(joining(",", "[", "]"));
        }
        if (value instanceof Map) {
            return ((Map<?, ?>) value)
                    .entrySet().stream()
                            .map(entry -> nested(entry.getKey()) + ":" + nested(entry.getValue()))
                            .collect(joining(",", "{", "}"));
        }
        if (value instanceof BigDecimal) {
            return ((BigDecimal) value).stripTrailingZeros().toPlainString();
        }
        boolean bare = value instanceof Number || value instanceof Boolean || value instanceof byte[];
        return bare ? cell(value) : '"' + SerDeUtils.escapeString(cell(value)) + '"';
    }
}
