package dev.udfkit.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedExpressions;
import org.apache.hadoop.hive.ql.exec.vector.expressions.MathFuncLongToLong;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;

/** Hand-written functions that misbehave in known ways. */
@SuppressWarnings("deprecation")
public final class TestFunctions {
    private TestFunctions() {}

    static int refuseSeven(int value) {
        if (value == 7) {
            throw new IllegalArgumentException("unlucky");
        }
        return value;
    }

    public static final class Picky extends UDF {
        public int evaluate(int value, String label) {
            return refuseSeven(value);
        }
    }

    /** Fails only when it is vectorized. */
    @VectorizedExpressions(PickyBatch.Vector.class)
    public static final class PickyBatch extends UDF {
        public int evaluate(int value) {
            return value;
        }

        @SuppressWarnings("serial")
        public static final class Vector extends MathFuncLongToLong {
            public Vector() {}

            public Vector(int input, int output) {
                super(input, output);
            }

            @Override
            protected long func(long value) {
                return refuseSeven((int) value);
            }

            @Override
            public VectorExpressionDescriptor.Descriptor getDescriptor() {
                return new VectorExpressionDescriptor.Builder()
                        .setMode(VectorExpressionDescriptor.Mode.PROJECTION)
                        .setNumArguments(1)
                        .setArgumentTypes(VectorExpressionDescriptor.ArgumentType.INT_FAMILY)
                        .setInputExpressionTypes(VectorExpressionDescriptor.InputExpressionType.COLUMN)
                        .build();
            }
        }
    }

    public static final class PickyTotal extends UDAF {
        public static final class Evaluator implements UDAFEvaluator {
            private int total;

            @Override
            public void init() {
                total = 0;
            }

            public boolean iterate(int value) {
                total += refuseSeven(value);
                return true;
            }

            public int terminatePartial() {
                return total;
            }

            public boolean merge(int other) {
                total += other;
                return true;
            }

            public int terminate() {
                return total;
            }
        }
    }

    public static final class PickyRows extends GenericUDTF {
        private transient PrimitiveObjectInspector input;

        @Override
        public StructObjectInspector initialize(ObjectInspector[] arguments) {
            input = (PrimitiveObjectInspector) arguments[0];
            return ObjectInspectorFactory.getStandardStructObjectInspector(
                    List.of("v"), List.of(PrimitiveObjectInspectorFactory.javaIntObjectInspector));
        }

        @Override
        public void process(Object[] arguments) throws HiveException {
            forward(new Object[] {refuseSeven(PrimitiveObjectInspectorUtils.getInt(arguments[0], input))});
        }

        @Override
        public void close() {}
    }

    /** Tells which instance it is, or whether Hive's session is there. */
    @UDFType(deterministic = false)
    public static final class Where extends UDF {
        private final String instance = UUID.randomUUID().toString();

        public String evaluate(String what) {
            return what.equals("instance") ? instance : String.valueOf(SessionState.get() != null);
        }
    }

    /** Holds a field that Kryo can write but not read back. */
    public static final class Uncopyable extends GenericUDF {
        final List<String> names = Collections.unmodifiableList(new ArrayList<>(List.of("a")));

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) {
            return PrimitiveObjectInspectorFactory.javaIntObjectInspector;
        }

        @Override
        public Object evaluate(DeferredObject[] arguments) {
            return names.size();
        }

        @Override
        public String getDisplayString(String[] children) {
            return "uncopyable(" + children[0] + ")";
        }
    }

    /** Waits until it is released, deaf to interrupts. */
    @UDFType(deterministic = false)
    public static final class Stuck extends UDF {
        static final Semaphore ENTERED = new Semaphore(0);
        static final Semaphore RELEASED = new Semaphore(0);

        public int evaluate(int value) {
            ENTERED.release();
            RELEASED.acquireUninterruptibly();
            return value;
        }
    }

    /** Cannot be initialised until {@link Stuck} is released. */
    public static final class StuckAtStart extends UDF {
        private static final int ONE = new Stuck().evaluate(1);

        public int evaluate(int value) {
            return value + ONE;
        }
    }
}
