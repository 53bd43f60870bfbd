package dev.udfkit.runtime;

import java.lang.reflect.Method;
import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The fields of a struct type. Its getters return ArrayList up to Hive 3.1 and List since, so no call links on both. */
final class StructTypes {
    private static final Method NAMES = getter("getAllStructFieldNames");
    private static final Method TYPES = getter("getAllStructFieldTypeInfos");

    private StructTypes() {}

    static List<String> names(StructTypeInfo struct) {
        return get(NAMES, struct);
    }

    static List<TypeInfo> types(StructTypeInfo struct) {
        return get(TYPES, struct);
    }

    private static Method getter(String name) {
        try {
            return StructTypeInfo.class.getMethod(name);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("This Hive lacks StructTypeInfo." + name, e);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T> List<T> get(Method getter, StructTypeInfo struct) {
        try {
            return (List<T>) getter.invoke(struct);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot call " + getter, e);
        }
    }
}
