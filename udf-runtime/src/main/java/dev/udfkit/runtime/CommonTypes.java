package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.typeinfo.HiveDecimalUtils;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Finds the type that a type variable takes when several arguments give it one. */
final class CommonTypes {
    private CommonTypes() {}

    /** The narrowest type to which both convert, or null. */
    static @Nullable TypeInfo of(TypeInfo a, TypeInfo b) {
        if (a.equals(b) || Conversions.isVoid(b)) {
            return a;
        }
        if (Conversions.isVoid(a)) {
            return b;
        }
        if (a.getCategory() != b.getCategory()) {
            return null;
        }
        switch (a.getCategory()) {
            case PRIMITIVE:
                return ofPrimitives((PrimitiveTypeInfo) a, (PrimitiveTypeInfo) b);
            case LIST:
                TypeInfo element =
                        of(((ListTypeInfo) a).getListElementTypeInfo(), ((ListTypeInfo) b).getListElementTypeInfo());
                return element == null ? null : TypeInfoFactory.getListTypeInfo(element);
            case MAP:
                TypeInfo key = of(((MapTypeInfo) a).getMapKeyTypeInfo(), ((MapTypeInfo) b).getMapKeyTypeInfo());
                TypeInfo value = of(((MapTypeInfo) a).getMapValueTypeInfo(), ((MapTypeInfo) b).getMapValueTypeInfo());
                return key == null || value == null ? null : TypeInfoFactory.getMapTypeInfo(key, value);
            case STRUCT:
                return ofStructs((StructTypeInfo) a, (StructTypeInfo) b);
            default:
                return null;
        }
    }

    private static @Nullable TypeInfo ofPrimitives(PrimitiveTypeInfo a, PrimitiveTypeInfo b) {
        PrimitiveCategory first = a.getPrimitiveCategory();
        PrimitiveCategory second = b.getPrimitiveCategory();
        if (Conversions.isText(first) || Conversions.isText(second)) {
            boolean convertible = Conversions.cost(first, PrimitiveCategory.STRING) != Conversions.NONE
                    && Conversions.cost(second, PrimitiveCategory.STRING) != Conversions.NONE;
            return convertible ? TypeInfoFactory.stringTypeInfo : null;
        }
        PrimitiveTypeInfo wider = Conversions.cost(first, second) != Conversions.NONE ? b : a;
        if (Conversions.cost(second, wider.getPrimitiveCategory()) == Conversions.NONE) {
            return null;
        }
        if (wider.getPrimitiveCategory() != PrimitiveCategory.DECIMAL) {
            return wider;
        }
        int integerDigits = Math.max(integerDigits(a), integerDigits(b));
        int scale = Math.min(
                Math.max(HiveDecimalUtils.getScaleForType(a), HiveDecimalUtils.getScaleForType(b)),
                HiveDecimal.MAX_PRECISION - integerDigits);
        return TypeInfoFactory.getDecimalTypeInfo(integerDigits + scale, scale);
    }

    private static int integerDigits(PrimitiveTypeInfo type) {
        return HiveDecimalUtils.getPrecisionForType(type) - HiveDecimalUtils.getScaleForType(type);
    }

    private static @Nullable TypeInfo ofStructs(StructTypeInfo a, StructTypeInfo b) {
        List<String> names = StructTypes.names(a);
        if (names.size() != StructTypes.names(b).size()) {
            return null;
        }
        List<TypeInfo> fields = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            int other = Struct.indexOf(StructTypes.names(b), names.get(i));
            TypeInfo field = other < 0
                    ? null
                    : of(StructTypes.types(a).get(i), StructTypes.types(b).get(other));
            if (field == null) {
                return null;
            }
            fields.add(field);
        }
        return TypeInfoFactory.getStructTypeInfo(names, fields);
    }
}
