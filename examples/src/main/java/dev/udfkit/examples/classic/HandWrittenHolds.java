package dev.udfkit.examples.classic;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils.PrimitiveGrouping;
import org.jspecify.annotations.Nullable;

/** {@link Classics#holds} on Hive's generic API, where each value must be read through its inspector. */
@Description(name = "holds_by_hand", value = "_FUNC_(array, string) - Tells whether an array holds a string.")
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class HandWrittenHolds extends GenericUDF {
    private transient @Nullable ListObjectInspector list;
    private transient PrimitiveObjectInspector element;
    private transient PrimitiveObjectInspector wanted;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        if (arguments.length != 2) {
            throw new UDFArgumentLengthException("holds_by_hand takes an array of strings and a string");
        }
        if (arguments[0] instanceof ListObjectInspector array) {
            list = array;
            element = text(array.getListElementObjectInspector(), 0);
        } else if (arguments[0].getTypeName().equals("void")) {
            list = null;
        } else {
            throw new UDFArgumentTypeException(0, "Expected an array, not " + arguments[0].getTypeName());
        }
        wanted = text(arguments[1], 1);
        return PrimitiveObjectInspectorFactory.javaBooleanObjectInspector;
    }

    private static PrimitiveObjectInspector text(ObjectInspector inspector, int position) throws UDFArgumentException {
        if (inspector instanceof PrimitiveObjectInspector primitive) {
            PrimitiveGrouping group =
                    PrimitiveObjectInspectorUtils.getPrimitiveGrouping(primitive.getPrimitiveCategory());
            if (group == PrimitiveGrouping.STRING_GROUP || group == PrimitiveGrouping.VOID_GROUP) {
                return primitive;
            }
        }
        throw new UDFArgumentTypeException(position, "Expected a string, not " + inspector.getTypeName());
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
        Object array = arguments[0].get();
        String text = PrimitiveObjectInspectorUtils.getString(arguments[1].get(), wanted);
        if (list == null || array == null || text == null) {
            return null;
        }
        for (int i = 0; i < list.getListLength(array); i++) {
            if (text.equals(PrimitiveObjectInspectorUtils.getString(list.getListElement(array, i), element))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String getDisplayString(String[] children) {
        return getStandardDisplayString("holds_by_hand", children);
    }
}
