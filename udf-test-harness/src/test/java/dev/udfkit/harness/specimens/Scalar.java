package dev.udfkit.harness.specimens;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A {@code GenericUDF} that gives NULL for a NULL argument, and names its arguments. */
abstract class Scalar extends GenericUDF {
    transient ObjectInspector[] in;

    abstract ObjectInspector plan() throws UDFArgumentException;

    abstract Object compute(Object[] values) throws HiveException;

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        in = arguments;
        return plan();
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = arguments[i].get();
            if (values[i] == null) {
                return null;
            }
        }
        return compute(values);
    }

    @Override
    public String getDisplayString(String[] children) {
        return getStandardDisplayString("f", children);
    }
}
