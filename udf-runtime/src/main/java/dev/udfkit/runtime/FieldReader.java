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
    private final StructField field;

    /** The field's place in a list, or past the end of any where the inspector must be asked. */
    private final int direct;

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
        List<? extends StructField> given = inspector.getAllStructFieldRefs();
        int position =
                Struct.indexOf(given.stream().map(StructField::getFieldName).collect(toList()), name);
        field = given.get(position);
        direct = inspector.getClass() == StandardStructObjectInspector.class ? position : Integer.MAX_VALUE;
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
        return PrimitiveReaders.requiredLong(longs, data(struct), subject);
    }

    public double getDouble(Object struct) {
        return PrimitiveReaders.requiredDouble(doubles, data(struct), subject);
    }

    public @Nullable Object get(Object struct) {
        return type.readNested(objects, data(struct), subject);
    }

    private @Nullable Object data(Object struct) {
        // The standard inspector would only index the list, after several checks.
        if (struct.getClass() == ArrayList.class && direct < ((ArrayList<?>) struct).size()) {
            return ((ArrayList<?>) struct).get(direct);
        }
        return inspector.getStructFieldData(struct, field);
    }
}
