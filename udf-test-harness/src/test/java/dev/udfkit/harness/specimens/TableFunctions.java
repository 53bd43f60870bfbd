package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Table functions. */
@SuppressWarnings("deprecation") // Other engines call the older initialize.
public final class TableFunctions {
    private TableFunctions() {}

    /** Splits {@code k=v,k2} into rows of a key and a value. */
    abstract static class Splitter extends GenericUDTF {
        final Object[] row = new Object[2];
        transient ObjectInspector text;

        StructObjectInspector plan(ObjectInspector[] arguments) throws UDFArgumentException {
            Checks.require(arguments, "string");
            text = arguments[0];
            return Checks.struct("key value", Checks.STRING, Checks.STRING);
        }

        @Override
        public void process(Object[] arguments) throws HiveException {
            if (arguments[0] != null) {
                for (String pair : Checks.string(arguments[0], text).split(",", -1)) {
                    emit(pair.split("=", 2));
                }
            }
        }

        void emit(String[] pair) throws HiveException {
            row[0] = pair[0];
            row[1] = pair.length > 1 ? pair[1] : null;
            forward(row);
        }

        @Override
        public void close() throws HiveException {}
    }

    public static class Pairs extends Splitter {
        @Override
        public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            return plan(arguments);
        }
    }

    @Breaks(value = Fault.UDTF_INITIALIZE_OVERLOAD, twin = Pairs.class)
    public static class OverridesOneInitialize extends Splitter {
        @Override
        public StructObjectInspector initialize(StructObjectInspector arguments) throws UDFArgumentException {
            return plan(arguments.getAllStructFieldRefs().stream()
                    .map(StructField::getFieldObjectInspector)
                    .toArray(ObjectInspector[]::new));
        }
    }

    @Breaks(Fault.UDTF_STALE_ROW)
    public static class LeavesASlotUnset extends Pairs {
        @Override
        void emit(String[] pair) throws HiveException {
            System.arraycopy(pair, 0, row, 0, pair.length);
            forward(row);
        }
    }

    @Breaks(Fault.UDTF_ROW_SHAPE)
    public static class ForwardsABareValue extends Pairs {
        @Override
        void emit(String[] pair) throws HiveException {
            forward(pair[0]);
        }
    }

    @Breaks(Fault.UDTF_ROW_SHAPE)
    public static class ForwardsRaggedRows extends Pairs {
        @Override
        void emit(String[] pair) throws HiveException {
            forward(pair);
        }
    }

    @Breaks(Fault.UDTF_ROW_SHAPE)
    public static class ForwardsTheWrongClass extends Pairs {
        @Override
        public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            plan(arguments);
            return Checks.struct("key value", Checks.STRING, Checks.INT);
        }
    }

    @Breaks(Fault.UDTF_CLOSE_OUTPUT)
    public static class HoldsRowsBack extends Pairs {
        private final List<String[]> held = new ArrayList<>();

        @Override
        void emit(String[] pair) {
            held.add(pair);
        }

        @Override
        public void close() throws HiveException {
            for (String[] pair : held) {
                super.emit(pair);
            }
        }
    }

    @Breaks(Fault.NULL_VALUE)
    public static class SplitsNull extends Pairs {
        @Override
        public void process(Object[] arguments) throws HiveException {
            emit(Checks.string(arguments[0], text).split("=", 2));
        }
    }

    /** Its arguments decide how many rows it forwards. */
    public static class Range extends GenericUDTF {
        private transient ObjectInspector[] in;

        @Override
        public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            Checks.require(arguments, "int", "int");
            in = arguments;
            return Checks.struct("n", Checks.INT);
        }

        @Override
        public void process(Object[] arguments) throws HiveException {
            if (arguments[0] != null && arguments[1] != null) {
                for (int n = Checks.integer(arguments[0], in[0]); n < Checks.integer(arguments[1], in[1]); n++) {
                    forward(List.of(n));
                }
            }
        }

        @Override
        public void close() {}
    }
}
