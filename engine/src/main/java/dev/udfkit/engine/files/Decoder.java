package dev.udfkit.engine.files;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A part of a binary file's schema: its Hive type, and how what its library gives becomes a plain value. */
record Decoder<T>(TypeInfo type, Function<T, @Nullable Object> toPlain) {
    static <T> Decoder<T> of(String primitiveType, Function<T, @Nullable Object> toPlain) {
        return new Decoder<>(TypeInfoFactory.getPrimitiveTypeInfo(primitiveType), toPlain);
    }

    /** One that is too wide for Hive keeps its digits as text. */
    static <T> Decoder<T> decimal(int precision, int scale, Function<T, BigDecimal> read) {
        return precision > HiveDecimal.MAX_PRECISION
                ? of("string", value -> read.apply(value).toPlainString())
                : of("decimal(" + precision + "," + scale + ")", read::apply);
    }

    /** Each field reads itself from the whole. Names are made fit for SQL, as headers are. */
    static <T> Decoder<T> struct(Source source, List<String> names, List<Decoder<T>> fields) {
        Map<String, TypeInfo> types = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = Schemas.columnName(names.get(i));
            if (types.put(name.isEmpty() ? "c" + (i + 1) : name, fields.get(i).type) != null) {
                throw source.error("Two columns or fields are named " + name + " in SQL. Rename one.");
            }
        }
        if (types.isEmpty()) {
            throw source.error("The file, or a struct in it, has no columns.");
        }
        return new Decoder<>(Schemas.struct(types), whole -> {
            List<@Nullable Object> values = new ArrayList<>(fields.size());
            fields.forEach(field -> values.add(field.read(whole)));
            return values;
        });
    }

    @Nullable
    Object read(@Nullable T value) {
        return value == null ? null : toPlain.apply(value);
    }

    /** The same, for a value that is a part of something else. */
    <W> Decoder<W> from(Function<W, @Nullable T> part) {
        return new Decoder<>(type, whole -> read(part.apply(whole)));
    }
}
