package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.StandardStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads the fields of structs from one inspector, in the order of the Java class. Primitives are never boxed. */
public final class FieldReader {
    private final StructObjectInspector inspector;
    private final boolean standard;
    private final Slot[] slots;
    private final String subject;

    FieldReader(StructObjectInspector inspector, List<String> names, List<SqlType> types, String subject) {
        this.inspector = inspector;
        this.subject = subject;
        standard = inspector.getClass() == StandardStructObjectInspector.class;
        List<? extends StructField> given = inspector.getAllStructFieldRefs();
        List<String> givenNames = new ArrayList<>();
        given.forEach(field -> givenNames.add(field.getFieldName()));
        slots = new Slot[names.size()];
        for (int i = 0; i < slots.length; i++) {
            int position = Struct.indexOf(givenNames, names.get(i));
            slots[i] = new Slot(given.get(position), position, types.get(i), subject);
        }
    }

    public boolean getBoolean(Object struct, int field) {
        Slot slot = slots[field];
        BooleanReader reader = (BooleanReader) slot.reader;
        return reader.read(SqlType.required(reader, data(struct, slot), subject));
    }

    public long getLong(Object struct, int field) {
        Slot slot = slots[field];
        LongReader reader = (LongReader) slot.reader;
        return reader.read(SqlType.required(reader, data(struct, slot), subject));
    }

    public double getDouble(Object struct, int field) {
        Slot slot = slots[field];
        DoubleReader reader = (DoubleReader) slot.reader;
        return reader.read(SqlType.required(reader, data(struct, slot), subject));
    }

    public @Nullable Object get(Object struct, int field) {
        Slot slot = slots[field];
        return slot.type.readNested(slot.objects, data(struct, slot), subject);
    }

    @Nullable
    Object[] getAll(Object struct) {
        @Nullable Object[] values = new Object[slots.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = get(struct, i);
        }
        return values;
    }

    private @Nullable Object data(Object struct, Slot slot) {
        // The standard inspector would only index the list, after several checks.
        if (standard && struct.getClass() == ArrayList.class && slot.position < ((ArrayList<?>) struct).size()) {
            return ((ArrayList<?>) struct).get(slot.position);
        }
        return inspector.getStructFieldData(struct, slot.field);
    }

    private static final class Slot {
        final StructField field;
        final int position;
        final SqlType type;
        final Reader<?> objects;
        final ValueReader reader;

        Slot(StructField field, int position, SqlType type, String subject) {
            this.field = field;
            this.position = position;
            this.type = type;
            objects = type.reader(field.getFieldObjectInspector(), subject);
            ValueReader unboxed = PrimitiveReaders.of(type, field.getFieldObjectInspector(), subject);
            reader = unboxed == null ? objects : unboxed;
        }
    }
}
