package dev.udfkit.harness.specimens;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;

/** What careful authors write again and again. */
final class Checks {
    static final ObjectInspector STRING = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    static final ObjectInspector TEXT = PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    static final ObjectInspector INT = PrimitiveObjectInspectorFactory.javaIntObjectInspector;
    static final ObjectInspector LONG = PrimitiveObjectInspectorFactory.javaLongObjectInspector;
    static final ObjectInspector DOUBLE = PrimitiveObjectInspectorFactory.javaDoubleObjectInspector;
    static final ObjectInspector BOOLEAN = PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;

    private Checks() {}

    /** Each expression must match the name of the type at its position. */
    static void require(ObjectInspector[] arguments, String... types) throws UDFArgumentException {
        if (arguments.length != types.length) {
            throw new UDFArgumentLengthException("takes " + types.length + " arguments");
        }
        for (int i = 0; i < types.length; i++) {
            if (!arguments[i].getTypeName().matches(types[i])) {
                throw new UDFArgumentTypeException(i, "cannot take " + arguments[i].getTypeName());
            }
        }
    }

    static String string(Object value, ObjectInspector inspector) {
        return PrimitiveObjectInspectorUtils.getString(value, (PrimitiveObjectInspector) inspector);
    }

    static int integer(Object value, ObjectInspector inspector) {
        return PrimitiveObjectInspectorUtils.getInt(value, (PrimitiveObjectInspector) inspector);
    }

    static double real(Object value, ObjectInspector inspector) {
        return PrimitiveObjectInspectorUtils.getDouble(value, (PrimitiveObjectInspector) inspector);
    }

    static ObjectInspector listOf(ObjectInspector element) {
        return ObjectInspectorFactory.getStandardListObjectInspector(element);
    }

    static StructObjectInspector struct(String names, ObjectInspector... fields) {
        return ObjectInspectorFactory.getStandardStructObjectInspector(List.of(names.split(" ", -1)), List.of(fields));
    }

    static Object field(Object struct, ObjectInspector inspector, int index) {
        StructField field =
                ((StructObjectInspector) inspector).getAllStructFieldRefs().get(index);
        return ObjectInspectorUtils.copyToStandardJavaObject(
                ((StructObjectInspector) inspector).getStructFieldData(struct, field), field.getFieldObjectInspector());
    }
}
