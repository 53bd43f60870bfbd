package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.StandardStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads one field of the structs of one inspector. A primitive is never boxed. */
public final class FieldReader {
    private final StructObjectInspector inspector;
    private final boolean standard;
    private final StructField field;
    private final int position;
    private final SqlType type;
    private final String subject;
    private final Reader<?> objects;

    // One field for each kind, since a cast to an interface is slow.
    private final @Nullable BooleanReader booleans;
    private final @Nullable LongReader longs;
    private final @Nullable DoubleReader doubles;

    FieldReader(StructObjectInspector inspector, String name, SqlType type, String subject) {
        this.inspector = inspector;
        this.type = type;
        this.subject = subject;
        standard = inspector.getClass() == StandardStructObjectInspector.class;
        List<? extends StructField> given = inspector.getAllStructFieldRefs();
        position = Struct.indexOf(given.stream().map(StructField::getFieldName).collect(toList()), name);
        field = given.get(position);
        objects = type.reader(field.getFieldObjectInspector(), subject);
        ValueReader unboxed = PrimitiveReaders.of(type, field.getFieldObjectInspector(), subject);
        booleans = unboxed instanceof BooleanReader ? (BooleanReader) unboxed : null;
        longs = unboxed instanceof LongReader ? (LongReader) unboxed : null;
        doubles = unboxed instanceof DoubleReader ? (DoubleReader) unboxed : null;
    }

    public boolean getBoolean(Object struct) {
        BooleanReader reader = requireNonNull(booleans);
        return reader.read(SqlType.required(reader, data(struct), subject));
    }

    public long getLong(Object struct) {
        LongReader reader = requireNonNull(longs);
        return reader.read(SqlType.required(reader, data(struct), subject));
    }

    public double getDouble(Object struct) {
        DoubleReader reader = requireNonNull(doubles);
        return reader.read(SqlType.required(reader, data(struct), subject));
    }

    public @Nullable Object get(Object struct) {
        return type.readNested(objects, data(struct), subject);
    }

    private @Nullable Object data(Object struct) {
        // The standard inspector would only index the list, after several checks.
        if (standard && struct.getClass() == ArrayList.class && position < ((ArrayList<?>) struct).size()) {
            return ((ArrayList<?>) struct).get(position);
        }
        return inspector.getStructFieldData(struct, field);
    }
}
