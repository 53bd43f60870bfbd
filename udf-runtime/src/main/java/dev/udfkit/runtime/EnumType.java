package dev.udfkit.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** An enum as the string of its name. */
final class EnumType extends MappedType {
    EnumType(Class<? extends Enum<?>> type) {
        super(SqlTypes.STRING, parser(type), value -> ((Enum<?>) value).name());
    }

    private static BiFunction<Object, String, Object> parser(Class<? extends Enum<?>> type) {
        Map<Object, Object> byName = new LinkedHashMap<>();
        for (Enum<?> constant : type.getEnumConstants()) {
            byName.put(constant.name(), constant);
        }
        return (name, subject) -> {
            Object constant = byName.get(name);
            if (constant == null) {
                throw new BadValueException(subject + " has text that is not one of " + byName.keySet());
            }
            return constant;
        };
    }

    @Override
    boolean acceptsValue(TypeInfo type, Match match) {
        PrimitiveCategory source = Conversions.categoryOf(type);
        return source != null && Conversions.isText(source) && match.pay(Conversions.PARSED);
    }

    @Override
    boolean isImmutable() {
        return true;
    }

    @Override
    long sizeOf(Object value) {
        return 0;
    }
}
