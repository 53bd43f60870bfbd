package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Aggregates that collect their rows, with one fault at a time. */
// AggregationBuffer is still the type in every method, and each function has its own Evaluator.
@SuppressWarnings({"deprecation", "SameNameButDifferent"})
public final class Gatherers {
    private Gatherers() {}

    @GenericUDAFEvaluator.AggregationType(estimable = true)
    static class Items extends GenericUDAFEvaluator.AbstractAggregationBuffer {
        final List<Object> values = new ArrayList<>();
        int limit = 10;

        @Override
        public int estimate() {
            return 64 + 64 * values.size();
        }
    }

    static class GatherEvaluator extends GenericUDAFEvaluator {
        transient ObjectInspector input;
        transient ObjectInspector element;

        @Override
        public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
            super.init(mode, arguments);
            input = arguments[0];
            element = getsRows(mode) ? input : ((ListObjectInspector) input).getListElementObjectInspector();
            return Checks.listOf(standard(element));
        }

        boolean getsRows(Mode mode) {
            return Aggregate.readsRows(mode);
        }

        ObjectInspector standard(ObjectInspector inspector) {
            return ObjectInspectorUtils.getStandardObjectInspector(inspector, ObjectInspectorCopyOption.JAVA);
        }

        Object copy(Object value) {
            return ObjectInspectorUtils.copyToStandardJavaObject(value, element);
        }

        static List<Object> values(AggregationBuffer buffer) {
            return ((Items) buffer).values;
        }

        @Override
        public AggregationBuffer getNewAggregationBuffer() {
            return new Items();
        }

        @Override
        public void reset(AggregationBuffer buffer) {
            values(buffer).clear();
        }

        @Override
        public void iterate(AggregationBuffer buffer, Object[] row) {
            if (row[0] != null) {
                values(buffer).add(copy(row[0]));
            }
        }

        @Override
        public Object terminatePartial(AggregationBuffer buffer) {
            return new ArrayList<>(values(buffer));
        }

        @Override
        public void merge(AggregationBuffer buffer, Object partial) {
            if (partial != null) {
                ((ListObjectInspector) input)
                        .getList(partial)
                        .forEach(value -> values(buffer).add(copy(value)));
            }
        }

        @Override
        public Object terminate(AggregationBuffer buffer) {
            return new ArrayList<>(values(buffer));
        }
    }

    /** It keeps the partial's elements as well, but the cast is what fails first. */
    @Breaks(Fault.PARTIAL_NOT_PLAIN_DATA)
    public static class CastsThePartialToAList extends Gather {
        public CastsThePartialToAList() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {
            @Override
            public void merge(AggregationBuffer buffer, Object partial) {
                if (partial != null) {
                    values(buffer).addAll((List<?>) partial);
                }
            }
        }
    }

    /** Sound, unless Hive 2.3 is named. */
    public static class GivesNoEstimate extends Gather {
        public GivesNoEstimate() {
            super(Evaluator::new);
        }

        @GenericUDAFEvaluator.AggregationType(estimable = false)
        static class Unsized extends Items {
            final List<Object> notes = new ArrayList<>();
        }

        static class Evaluator extends GatherEvaluator {
            @Override
            public AggregationBuffer getNewAggregationBuffer() {
                return new Unsized();
            }
        }
    }

    public static class Gather extends Aggregate {
        public Gather() {
            this(GatherEvaluator::new);
        }

        Gather(Supplier<GenericUDAFEvaluator> evaluators) {
            super(evaluators, "string|int|array<string>");
        }
    }

    @Breaks(Fault.MODE_CONFUSION)
    public static class GuessesTheModeFromTheType extends Gather {
        public GuessesTheModeFromTheType() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {

            @Override
            boolean getsRows(Mode mode) {
                return !(input instanceof ListObjectInspector);
            }
        }
    }

    @Breaks(Fault.INPUT_RETAINED)
    public static class StoresTheReadersObject extends Gather {
        public StoresTheReadersObject() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {

            @Override
            ObjectInspector standard(ObjectInspector inspector) {
                return inspector;
            }

            @Override
            Object copy(Object value) {
                return value;
            }
        }
    }

    @Breaks(Fault.INPUT_RETAINED)
    public static class StoresTheWritable extends Gather {
        public StoresTheWritable() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {

            @Override
            ObjectInspector standard(ObjectInspector inspector) {
                return ObjectInspectorUtils.getStandardObjectInspector(inspector, ObjectInspectorCopyOption.WRITABLE);
            }

            @Override
            Object copy(Object value) {
                return element instanceof PrimitiveObjectInspector leaf
                        ? leaf.getPrimitiveWritableObject(value)
                        : ObjectInspectorUtils.copyToStandardObject(value, element, ObjectInspectorCopyOption.WRITABLE);
            }
        }
    }

    @Breaks(Fault.TERMINATE_DESTROYS_STATE)
    public static class ReturnsItsLiveList extends Gather {
        public ReturnsItsLiveList() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {

            @Override
            public Object terminate(AggregationBuffer buffer) {
                return values(buffer);
            }
        }
    }

    @Breaks(Fault.TERMINATE_DESTROYS_STATE)
    public static class DrainsItsList extends Gather {
        public DrainsItsList() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {

            @Override
            public Object terminate(AggregationBuffer buffer) {
                Object result = super.terminate(buffer);
                reset(buffer);
                return result;
            }
        }
    }

    @Breaks(Fault.EMPTY_GROUP)
    public static class ReadsTheFirstOfNone extends Gather {
        public ReadsTheFirstOfNone() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {

            @Override
            public Object terminate(AggregationBuffer buffer) {
                values(buffer).add(values(buffer).remove(values(buffer).size() - 1));
                return super.terminate(buffer);
            }
        }
    }

    @Breaks(Fault.BUFFER_SIZE_ESTIMATE)
    public static class GuessesAFixedSize extends Gather {
        public GuessesAFixedSize() {
            super(Evaluator::new);
        }

        static class Evaluator extends GatherEvaluator {
            @AggregationType(estimable = true)
            static class Small extends Items {
                @Override
                public int estimate() {
                    return 64;
                }
            }

            @Override
            public AggregationBuffer getNewAggregationBuffer() {
                return new Small();
            }
        }
    }

    /** The k largest values; its partial holds k, unless a subclass leaves it out. */
    static class TopEvaluator extends GenericUDAFEvaluator {
        transient ObjectInspector[] in;

        @Override
        public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
            super.init(mode, arguments);
            in = arguments;
            return Aggregate.writesPartials(mode) ? partialInspector() : Checks.listOf(Checks.DOUBLE);
        }

        ObjectInspector partialInspector() {
            return Checks.struct("values k", Checks.listOf(Checks.DOUBLE), Checks.INT);
        }

        @Override
        public AggregationBuffer getNewAggregationBuffer() {
            return new Items();
        }

        @Override
        public void reset(AggregationBuffer buffer) {
            ((Items) buffer).values.clear();
            ((Items) buffer).limit = 10;
        }

        @Override
        public void iterate(AggregationBuffer buffer, Object[] row) {
            if (row[0] != null && row[1] != null) {
                ((Items) buffer).limit = Math.max(0, Checks.integer(row[1], in[1]));
                ((Items) buffer).values.add(Checks.real(row[0], in[0]));
            }
        }

        @Override
        public Object terminatePartial(AggregationBuffer buffer) {
            return ((Items) buffer).values.isEmpty() ? null : List.of(terminate(buffer), ((Items) buffer).limit);
        }

        @Override
        public void merge(AggregationBuffer buffer, Object partial) {
            if (partial != null) {
                ((Items) buffer).values.addAll((List<?>) Checks.field(partial, in[0], 0));
                mergeLimit((Items) buffer, partial);
            }
        }

        void mergeLimit(Items items, Object partial) {
            items.limit = (Integer) Checks.field(partial, in[0], 1);
        }

        @Override
        public Object terminate(AggregationBuffer buffer) {
            return ((Items) buffer)
                    .values.stream()
                            .map(Double.class::cast)
                            .sorted(Comparator.reverseOrder())
                            .limit(((Items) buffer).limit)
                            .toList();
        }
    }

    public static class Top extends Aggregate {
        public Top() {
            this(TopEvaluator::new);
        }

        Top(Supplier<GenericUDAFEvaluator> evaluators) {
            super(evaluators, "double", "int");
        }
    }

    @Breaks(Fault.PARAMETER_LOST_IN_MERGE)
    public static class LeavesKOut extends Top {
        public LeavesKOut() {
            super(Evaluator::new);
        }

        static class Evaluator extends TopEvaluator {

            @Override
            ObjectInspector partialInspector() {
                return Checks.struct("values", Checks.listOf(Checks.DOUBLE));
            }

            @Override
            public Object terminatePartial(AggregationBuffer buffer) {
                return List.of(terminate(buffer));
            }

            @Override
            void mergeLimit(Items items, Object partial) {}
        }
    }

    /** The name in the row with the highest score; of two rows that tie, either may win. */
    public static class NameOfBest extends UDAF {
        public static class Best {
            String name;
            Integer score;
        }

        public static class Evaluator implements UDAFEvaluator {
            private Best best = new Best();

            @Override
            public void init() {
                best = new Best();
            }

            public boolean iterate(String name, Integer score) {
                if (score != null && (best.score == null || score > best.score)) {
                    best.name = name;
                    best.score = score;
                }
                return true;
            }

            public Best terminatePartial() {
                return best;
            }

            public boolean merge(Best other) {
                return other == null || iterate(other.name, other.score);
            }

            public String terminate() {
                return best.name;
            }
        }
    }
}
