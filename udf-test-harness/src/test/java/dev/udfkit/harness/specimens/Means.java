package dev.udfkit.harness.specimens;

import dev.udfkit.harness.report.Fault;
import java.io.Serializable;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AggregationBuffer;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The mean of a column, with one fault at a time. */
// The older styles are under test too, and each function has its own Evaluator.
@SuppressWarnings({"deprecation", "SameNameButDifferent", "NarrowCalculation"})
public final class Means {
    private Means() {}

    static class Totals extends GenericUDAFEvaluator.AbstractAggregationBuffer {
        long count;
        double sum;
    }

    static class MeanEvaluator extends GenericUDAFEvaluator {
        transient ObjectInspector rows;
        transient ObjectInspector partials;

        @Override
        public ObjectInspector init(Mode mode, ObjectInspector[] input) throws HiveException {
            super.init(mode, input);
            keep(mode, input[0]);
            return Aggregate.writesPartials(mode)
                    ? Checks.struct("count sum", Checks.LONG, Checks.DOUBLE)
                    : Checks.DOUBLE;
        }

        void keep(Mode mode, ObjectInspector input) {
            rows = Aggregate.readsRows(mode) ? input : null;
            partials = Aggregate.readsRows(mode) ? null : input;
        }

        Totals totals(AggregationBuffer buffer) {
            return (Totals) buffer;
        }

        @Override
        public AggregationBuffer getNewAggregationBuffer() {
            return new Totals();
        }

        @Override
        public void reset(AggregationBuffer buffer) {
            totals(buffer).count = 0;
            totals(buffer).sum = 0;
        }

        @Override
        public void iterate(AggregationBuffer buffer, Object[] row) {
            if (row[0] != null) {
                add(buffer, 1, Checks.real(row[0], rows));
            }
        }

        void add(AggregationBuffer buffer, long count, double sum) {
            totals(buffer).count += count;
            totals(buffer).sum += sum;
        }

        @Override
        public Object terminatePartial(AggregationBuffer buffer) {
            return new Object[] {totals(buffer).count, totals(buffer).sum};
        }

        @Override
        public void merge(AggregationBuffer buffer, Object partial) {
            if (partial != null) {
                add(buffer, (Long) Checks.field(partial, partials, 0), (Double) Checks.field(partial, partials, 1));
            }
        }

        @Override
        public Object terminate(AggregationBuffer buffer) {
            return totals(buffer).count == 0 ? null : totals(buffer).sum / totals(buffer).count;
        }
    }

    public static class Mean extends Aggregate {
        public Mean() {
            this(MeanEvaluator::new);
        }

        Mean(Supplier<GenericUDAFEvaluator> evaluators) {
            super(evaluators, "double|int");
        }
    }

    @Breaks(Fault.MODE_CONFUSION)
    public static class ForgetsComplete extends Mean {
        public ForgetsComplete() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            void keep(Mode mode, ObjectInspector input) {
                rows = mode == Mode.PARTIAL1 ? input : null;
                partials = mode == Mode.PARTIAL1 ? null : input;
            }
        }
    }

    @Breaks(Fault.MODE_CONFUSION)
    public static class ForgetsPartial2 extends Mean {
        public ForgetsPartial2() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            void keep(Mode mode, ObjectInspector input) {
                partials = mode == Mode.FINAL ? input : null;
                rows = mode == Mode.FINAL ? null : input;
            }
        }
    }

    @Breaks(Fault.MODE_CONFUSION)
    public static class DeclaresTheResultInPartial2 extends Mean {
        public DeclaresTheResultInPartial2() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public ObjectInspector init(Mode mode, ObjectInspector[] input) throws HiveException {
                ObjectInspector output = super.init(mode, input);
                return mode == Mode.PARTIAL1 ? output : Checks.DOUBLE;
            }
        }
    }

    @Breaks(Fault.PARTIAL_NOT_PLAIN_DATA)
    public static class ReturnsItsBuffer extends Mean {
        public ReturnsItsBuffer() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public Object terminatePartial(AggregationBuffer buffer) {
                return buffer;
            }

            @Override
            public void merge(AggregationBuffer buffer, Object partial) {
                if (partial instanceof Totals other) {
                    add(buffer, other.count, other.sum);
                }
            }
        }
    }

    @Breaks(Fault.PARTIAL_NOT_PLAIN_DATA)
    public static class ExpectsItsOwnArray extends Mean {
        public ExpectsItsOwnArray() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public void merge(AggregationBuffer buffer, Object partial) {
                if (partial != null) {
                    add(buffer, (Long) ((Object[]) partial)[0], (Double) ((Object[]) partial)[1]);
                }
            }
        }
    }

    @Breaks(Fault.MERGE_ORDER)
    public static class AveragesAverages extends Mean {
        public AveragesAverages() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            void add(AggregationBuffer buffer, long count, double sum) {
                if (count > 0) {
                    super.add(buffer, 1, sum / count);
                }
            }
        }
    }

    @Breaks(Fault.MERGE_ORDER)
    public static class KeepsTheLastPartial extends Mean {
        public KeepsTheLastPartial() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public void merge(AggregationBuffer buffer, Object partial) {
                reset(buffer);
                super.merge(buffer, partial);
            }
        }
    }

    @Breaks(Fault.EMPTY_GROUP)
    public static class MergesANullPartial extends Mean {
        public MergesANullPartial() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public void merge(AggregationBuffer buffer, Object partial) {
                add(buffer, (Long) Checks.field(partial, partials, 0), (Double) Checks.field(partial, partials, 1));
            }
        }
    }

    @Breaks(Fault.EMPTY_GROUP)
    public static class DividesByZeroRows extends Mean {
        public DividesByZeroRows() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public Object terminate(AggregationBuffer buffer) {
                return (double) (Math.round(totals(buffer).sum * 4) / totals(buffer).count) / 4;
            }
        }
    }

    @Breaks(Fault.GROUP_STATE_LEAK)
    public static class ResetsHalf extends Mean {
        public ResetsHalf() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public void reset(AggregationBuffer buffer) {
                totals(buffer).sum = 0;
            }
        }
    }

    @Breaks(Fault.GROUP_STATE_LEAK)
    public static class CountsOnTheEvaluator extends Mean {
        public CountsOnTheEvaluator() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {
            private final Totals shared = new Totals();

            @Override
            Totals totals(AggregationBuffer buffer) {
                return shared;
            }
        }
    }

    @Breaks(Fault.TERMINATE_DESTROYS_STATE)
    public static class DividesInPlace extends Mean {
        public DividesInPlace() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public Object terminate(AggregationBuffer buffer) {
                Totals totals = totals(buffer);
                totals.sum /= Math.max(1, totals.count);
                return totals.count == 0 ? null : totals.sum;
            }
        }
    }

    @Breaks(Fault.MODE_SPECIFIC_BUFFER)
    public static class MergesIntoAnotherClass extends Mean {
        public MergesIntoAnotherClass() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {
            static class Merged extends Totals {}

            @Override
            public AggregationBuffer getNewAggregationBuffer() {
                return rows != null ? new Totals() : new Merged();
            }

            @Override
            Totals totals(AggregationBuffer buffer) {
                return rows != null ? (Totals) buffer : (Merged) buffer;
            }
        }
    }

    @Breaks(Fault.NULL_VALUE)
    public static class AddsNull extends Mean {
        public AddsNull() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public void iterate(AggregationBuffer buffer, Object[] row) {
                add(buffer, 1, Checks.real(row[0], rows));
            }
        }
    }

    public static class RoundsDifferentlyOnEachPath extends Mean {
        public RoundsDifferentlyOnEachPath() {
            super(Evaluator::new);
        }

        static class Evaluator extends MeanEvaluator {

            @Override
            public void iterate(AggregationBuffer buffer, Object[] row) {
                if (row[0] != null) {
                    add(buffer, 1, Math.log1p(Math.abs(Checks.real(row[0], rows))));
                }
            }
        }
    }

    static class Scaled extends MeanEvaluator {
        double factor = 1;

        Scaled times(double newFactor) {
            factor = newFactor;
            return this;
        }

        @Override
        public Object terminate(AggregationBuffer buffer) {
            return super.terminate(buffer) instanceof Double mean ? mean * factor : null;
        }
    }

    public static class Percent extends Mean {
        public Percent() {
            super(() -> new Evaluator().times(100));
        }

        static class Evaluator extends Scaled implements Serializable {
            private static final long serialVersionUID = 1L;
        }
    }

    @Breaks(value = Fault.EVALUATOR_NOT_CONSTRUCTIBLE, twin = Percent.class)
    public static class LosesItsSetting extends Mean {
        public LosesItsSetting() {
            super(() -> new Scaled().times(100));
        }
    }

    @Breaks(Fault.EVALUATOR_NOT_CONSTRUCTIBLE)
    public static class PassesAConstructorArgument extends Mean {
        public PassesAConstructorArgument() {
            super(() -> new Evaluator(100));
        }

        static class Evaluator extends Scaled {
            Evaluator(double factor) {
                this.factor = factor;
            }
        }
    }

    @Breaks(value = Fault.SIGNATURE_NOT_PORTABLE, twin = Mean.class)
    public static class UsesTheOlderResolver implements GenericUDAFResolver {
        @Override
        public GenericUDAFEvaluator getEvaluator(TypeInfo[] parameters) throws SemanticException {
            return new Mean().getEvaluator(parameters);
        }
    }

    public static class OldStyleMax extends UDAF {
        public static class Evaluator implements UDAFEvaluator {
            private Long max;

            @Override
            public void init() {
                max = null;
            }

            public boolean iterate(Long value) {
                if (value != null && (max == null || value > max)) {
                    max = value;
                }
                return true;
            }

            public Long terminatePartial() {
                return max;
            }

            public boolean merge(Long other) {
                return iterate(other);
            }

            public Long terminate() {
                return max;
            }
        }
    }

    @Breaks(value = Fault.GROUP_STATE_LEAK, twin = OldStyleMax.class)
    public static class OldStyleWithoutReset extends UDAF {
        public static class Evaluator extends OldStyleMax.Evaluator {
            @Override
            public void init() {}
        }
    }
}
