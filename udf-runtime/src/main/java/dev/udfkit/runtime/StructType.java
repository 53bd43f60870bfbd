package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A SQL struct as a record or a plain class. Generated code says how to build one and how to take it apart. */
public final class StructType<T> extends SqlType {
    private final List<String> names = new ArrayList<>();
    private final List<SqlType> types = new ArrayList<>();
    private @Nullable Factory<T> factory;
    private @Nullable Splitter<T> splitter;
    private @Nullable Function<T, @Nullable Object[]> parts;

    /** Passes each field of a value on. */
    @FunctionalInterface
    public interface Splitter<T> {
        void split(T value, Fields out) throws Exception;
    }

    StructType() {}

    public StructType<T> field(String name, SqlType type) {
        names.add(name);
        types.add(type);
        return this;
    }

    /** For an argument or a state. */
    public StructType<T> from(Factory<T> fromFields) {
        factory = fromFields;
        return this;
    }

    /** For a result. */
    public StructType<T> to(Splitter<T> toFields) {
        splitter = toFields;
        return this;
    }

    /** For a state, which is measured as well as written. */
    public StructType<T> parts(Function<T, @Nullable Object[]> toParts) {
        parts = toParts;
        return to((value, out) -> out.setAll(toParts.apply(value)));
    }

    List<SqlType> types() {
        return types;
    }

    @Override
    boolean acceptsValue(TypeInfo type, Match match) {
        if (!(type instanceof StructTypeInfo)) {
            return false;
        }
        StructTypeInfo struct = (StructTypeInfo) type;
        for (int i = 0; i < names.size(); i++) {
            int index = Struct.indexOf(StructTypes.names(struct), names.get(i));
            if (index < 0) {
                return match.refuse("the field " + names.get(i) + " is missing");
            }
            if (!types.get(i).accepts(StructTypes.types(struct).get(index), match)) {
                return false;
            }
        }
        int ignored = Math.max(0, StructTypes.names(struct).size() - names.size());
        return match.pay(ignored * Conversions.STEP);
    }

    @Override
    StructType<T> resolve(Match match) {
        StructType<T> resolved = new StructType<>();
        for (int i = 0; i < names.size(); i++) {
            resolved.field(names.get(i), types.get(i).resolve(match));
        }
        resolved.factory = factory;
        resolved.splitter = splitter;
        resolved.parts = parts;
        return resolved;
    }

    @Override
    TypeInfo typeInfo() {
        List<TypeInfo> infos = new ArrayList<>();
        for (SqlType type : types) {
            infos.add(type.typeInfo());
        }
        return TypeInfoFactory.getStructTypeInfo(new ArrayList<>(names), infos);
    }

    @Override
    Reader<T> valueReader(ObjectInspector inspector, String subject) {
        StructObjectInspector struct = (StructObjectInspector) inspector;
        List<? extends StructField> given = struct.getAllStructFieldRefs();
        List<String> givenNames = new ArrayList<>();
        given.forEach(field -> givenNames.add(field.getFieldName()));
        StructField[] fields = new StructField[names.size()];
        Reader<?>[] readers = new Reader<?>[fields.length];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = given.get(Struct.indexOf(givenNames, names.get(i)));
            readers[i] = types.get(i).reader(fields[i].getFieldObjectInspector(), subject);
        }
        Factory<T> build = requireNonNull(factory);
        return value -> {
            @Nullable Object[] values = new Object[fields.length];
            for (int i = 0; i < fields.length; i++) {
                values[i] = types.get(i).readNested(readers[i], struct.getStructFieldData(value, fields[i]), subject);
            }
            try {
                return build.create(values);
            } catch (Exception e) {
                throw Failures.unchecked(e);
            }
        };
    }

    @Override
    @SuppressWarnings("unchecked")
    Writer<Object> writer() {
        Splitter<T> split = requireNonNull(splitter);
        Fields out = new Fields(types);
        return value -> {
            try {
                split.split((T) value, out);
            } catch (Exception e) {
                throw Failures.unchecked(e);
            }
            return out.values;
        };
    }

    @Override
    @SuppressWarnings("unchecked")
    long sizeOf(Object value) {
        @Nullable Object[] fields = requireNonNull(parts).apply((T) value);
        long size = 16 + 8L * fields.length;
        for (int i = 0; i < fields.length; i++) {
            size += types.get(i).sizeOfNullable(fields[i]);
        }
        return size;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",", "struct<", ">");
        for (int i = 0; i < names.size(); i++) {
            text.add(names.get(i) + ":" + types.get(i));
        }
        return text.toString();
    }
}
