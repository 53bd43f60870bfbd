package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A SQL struct as a record or a plain class. Generated code says how to build one and how to take it apart. */
public final class StructType<T> extends SqlType {
    private final List<String> names = new ArrayList<>();
    private final List<SqlType> types = new ArrayList<>();
    private @Nullable Function<FieldReader[], Assembler<T>> assembler;
    private @Nullable Function<Fields, Splitter<T>> splitter;
    private @Nullable Function<T, @Nullable Object[]> parts;

    /** Builds a value from one of Hive's structs, with the readers for which it was made. */
    @FunctionalInterface
    public interface Assembler<T> extends Reader<T> {
        T assemble(Object struct) throws Exception;

        @Override
        @SuppressWarnings("FunctionalInterfaceMethodChanged") // A wrapper would cost each row one more call.
        default T read(Object struct) {
            try {
                return assemble(struct);
            } catch (Exception e) {
                throw Failures.unchecked(e);
            }
        }
    }

    /** Writes each field of a value into the {@link Fields} for which it was made. */
    @FunctionalInterface
    public interface Splitter<T> {
        void split(T value) throws Exception;
    }

    StructType() {}

    public StructType<T> field(String name, SqlType type) {
        names.add(name);
        types.add(type);
        return this;
    }

    /** For an argument. */
    public StructType<T> from(Function<FieldReader[], Assembler<T>> fromStruct) {
        assembler = fromStruct;
        return this;
    }

    /** For a state. */
    public StructType<T> fromParts(Factory<T> fromFields) {
        return from(in -> struct -> {
            @Nullable Object[] fields = new Object[in.length];
            Arrays.setAll(fields, i -> in[i].get(struct));
            return fromFields.create(fields);
        });
    }

    /** For a result. */
    public StructType<T> to(Function<Fields, Splitter<T>> toFields) {
        splitter = toFields;
        return this;
    }

    /** For a state, which is measured as well as written. */
    public StructType<T> parts(Function<T, @Nullable Object[]> toParts) {
        parts = toParts;
        return to(out -> value -> out.setAll(toParts.apply(value)));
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
        resolved.assembler = assembler;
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
        FieldReader[] in = new FieldReader[names.size()];
        Arrays.setAll(in, i -> new FieldReader((StructObjectInspector) inspector, names.get(i), types.get(i), subject));
        return requireNonNull(assembler).apply(in);
    }

    @SuppressWarnings("unchecked")
    Splitter<Object> splitterInto(Fields out) {
        return (Splitter<Object>) requireNonNull(splitter).apply(out);
    }

    @Override
    Writer<Object> writer() {
        Fields out = new Fields(types);
        Splitter<Object> split = splitterInto(out);
        return value -> {
            try {
                split.split(value);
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
