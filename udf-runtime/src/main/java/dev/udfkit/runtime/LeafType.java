package dev.udfkit.runtime;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** A primitive type of Hive in its natural Java form. */
class LeafType extends SqlType {
    private final PrimitiveTypeInfo type;

    LeafType(PrimitiveTypeInfo type) {
        this.type = type;
    }

    final PrimitiveCategory category() {
        return type.getPrimitiveCategory();
    }

    @Override
    final boolean acceptsValue(TypeInfo from, Match match) {
        PrimitiveCategory source = Conversions.categoryOf(from);
        return source != null && match.pay(Conversions.cost(source, category()));
    }

    @Override
    final long costOfNull() {
        return Conversions.isNumber(category())
                ? Conversions.cost(PrimitiveCategory.BYTE, category()) % Conversions.CONVERTED
                : super.costOfNull();
    }

    @Override
    final TypeInfo typeInfo() {
        return type;
    }

    @Override
    Reader<?> valueReader(ObjectInspector inspector, String subject) {
        return LeafReaders.of((PrimitiveObjectInspector) inspector, category(), subject);
    }

    @Override
    final boolean readsOnDemand(ObjectInspector inspector) {
        // Text that does not parse must fail the call, whether or not the method looks at it.
        boolean parses = Conversions.isText(((PrimitiveObjectInspector) inspector).getPrimitiveCategory())
                && !Conversions.isText(category());
        return isImmutable() && !parses;
    }

    @Override
    Writer<Object> writer() {
        return LeafWriters.of(type);
    }

    @Override
    boolean isImmutable() {
        return category() != PrimitiveCategory.BINARY;
    }

    @Override
    long sizeOf(Object value) {
        if (value instanceof String) {
            return 40 + 2L * ((String) value).length();
        }
        if (value instanceof byte[]) {
            return 16L + ((byte[]) value).length;
        }
        return value instanceof BigDecimal || value instanceof LocalDateTime ? 72 : 24;
    }

    @Override
    public final String toString() {
        return category() == PrimitiveCategory.DECIMAL ? "decimal" : type.getTypeName();
    }
}
