package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StandardConstantListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Scalar functions of arrays and structs. */
public final class CollectionFunctions {
    private CollectionFunctions() {}

    public static class Holds extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "array<(string|int|varchar.\\d+.)>", "string|int|varchar.*");
            return Checks.BOOLEAN;
        }

        @Override
        Object compute(Object[] values) {
            ListObjectInspector list = (ListObjectInspector) in[0];
            for (Object element : list.getList(values[0])) {
                if (same(element, list.getListElementObjectInspector(), values[1])) {
                    return true;
                }
            }
            return false;
        }

        boolean same(Object element, ObjectInspector inspector, Object wanted) {
            return Checks.string(wanted, in[1]).equals(Checks.string(element, inspector));
        }
    }

    @Breaks(Fault.RAW_OBJECT_EQUALITY)
    public static class ComparesRawObjects extends Holds {
        @Override
        Object compute(Object[] values) {
            return ((ListObjectInspector) in[0]).getList(values[0]).contains(values[1]);
        }
    }

    @Breaks(Fault.RAW_OBJECT_EQUALITY)
    public static class ComparesStandardCopies extends Holds {
        @Override
        boolean same(Object element, ObjectInspector inspector, Object wanted) {
            return ObjectInspectorUtils.copyToStandardObject(wanted, in[1])
                    .equals(ObjectInspectorUtils.copyToStandardObject(element, inspector));
        }
    }

    @Breaks(Fault.RAW_OBJECT_EQUALITY)
    public static class ComparesVarcharWithString extends Holds {
        @Override
        boolean same(Object element, ObjectInspector inspector, Object wanted) {
            return ObjectInspectorUtils.copyToStandardJavaObject(wanted, in[1])
                    .equals(ObjectInspectorUtils.copyToStandardJavaObject(element, inspector));
        }
    }

    @Breaks(Fault.NULL_VALUE)
    public static class ForgetsNullElements extends Holds {
        @Override
        boolean same(Object element, ObjectInspector inspector, Object wanted) {
            return Checks.string(element, inspector).equals(Checks.string(wanted, in[1]));
        }
    }

    @Breaks(Fault.ASSUMED_REPRESENTATION)
    public static class CastsToList extends Holds {
        @Override
        Object compute(Object[] values) {
            return ((List<?>) values[0])
                    .stream()
                            .anyMatch(element -> same(
                                    element, ((ListObjectInspector) in[0]).getListElementObjectInspector(), values[1]));
        }
    }

    public static class Reverses extends Scalar {
        final List<Object> result = new ArrayList<>();

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "array<.*>");
            return Checks.listOf(((ListObjectInspector) in[0]).getListElementObjectInspector());
        }

        @Override
        Object compute(Object[] values) {
            result.clear();
            return fill(values[0]);
        }

        Object fill(Object list) {
            result.addAll(((ListObjectInspector) in[0]).getList(list));
            Collections.reverse(result);
            return result;
        }
    }

    @Breaks(Fault.INPUT_MUTATED)
    public static class ReversesInPlace extends Reverses {
        @Override
        Object compute(Object[] values) {
            List<?> list = ((ListObjectInspector) in[0]).getList(values[0]);
            Collections.reverse(list);
            return list;
        }
    }

    @Breaks(Fault.UDTF_STALE_ROW)
    public static class NeverClearsItsList extends Reverses {
        @Override
        Object compute(Object[] values) {
            return fill(values[0]);
        }
    }

    @Breaks(Fault.RAW_OBJECT_EQUALITY)
    public static class DeduplicatesRawObjects extends Reverses {
        @Override
        Object compute(Object[] values) {
            return new ArrayList<>(new LinkedHashSet<>(((ListObjectInspector) in[0]).getList(values[0])));
        }
    }

    @Breaks(Fault.CONSTANT_INSPECTOR_RETURNED)
    public static class ReturnsTheListsInspector extends Reverses {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            ObjectInspector standard = super.plan();
            return in[0] instanceof StandardConstantListObjectInspector ? in[0] : standard;
        }
    }

    /** It needs a struct with fields of these names. */
    public static class Area extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "struct<(?=.*width:double)(?=.*height:double).*>");
            return Checks.DOUBLE;
        }

        @Override
        Object compute(Object[] values) {
            return side(values[0], "width") * side(values[0], "height");
        }

        double side(Object struct, String name) {
            StructField field = ((StructObjectInspector) in[0]).getStructFieldRef(name);
            Object value = data(struct, field);
            return value == null ? 0 : Checks.real(value, field.getFieldObjectInspector());
        }

        Object data(Object struct, StructField field) {
            return ((StructObjectInspector) in[0]).getStructFieldData(struct, field);
        }
    }

    @Breaks(Fault.ASSUMED_REPRESENTATION)
    public static class CastsAStructToAnArray extends Area {
        @Override
        Object data(Object struct, StructField field) {
            return ((Object[]) struct)[field.getFieldID()];
        }
    }
}
