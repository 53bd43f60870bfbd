package dev.udfkit.runtime;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Takes apart the partial result of an aggregate: the fields of the state, and then the constants. */
final class PartialReader {
    private final StructObjectInspector inspector;
    private final StructField[] fields;
    private final Reader<?>[] state;

    PartialReader(StructObjectInspector inspector, List<SqlType> types, int stateFields) {
        this.inspector = inspector;
        fields = inspector.getAllStructFieldRefs().toArray(new StructField[0]);
        state = new Reader<?>[stateFields];
        Arrays.setAll(state, i -> types.get(i).reader(fields[i].getFieldObjectInspector(), "a partial result"));
    }

    Constants constants(List<Parameter> parameters) {
        ObjectInspector[] inspectors = new ObjectInspector[fields.length];
        Arrays.setAll(inspectors, i -> fields[i].getFieldObjectInspector());
        return new Constants(parameters, inspectors, state.length);
    }

    /** Hive's objects for all the fields. */
    @Nullable
    Object[] fields(Object partial) {
        @Nullable Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = inspector.getStructFieldData(partial, fields[i]);
        }
        return values;
    }

    /** The Java values of the state. */
    @Nullable
    Object[] state(@Nullable Object[] fieldValues) {
        @Nullable Object[] values = new Object[state.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = state[i].readOrNull(fieldValues[i]);
        }
        return values;
    }
}
