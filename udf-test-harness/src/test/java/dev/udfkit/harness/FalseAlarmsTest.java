package dev.udfkit.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.harness.specimens.Gatherers;
import dev.udfkit.harness.specimens.Means;
import dev.udfkit.harness.specimens.TableFunctions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFMax;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.BytesWritable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Habits of published libraries that look like faults, and that no query on Hive shows as one. */
// The older styles are the shortest to write, and each aggregate has its own Evaluator.
@SuppressWarnings({"deprecation", "SameNameButDifferent"})
class FalseAlarmsTest {
    private static final AtomicInteger CALLS_AFTER_A_FAILURE = new AtomicInteger();
    private static final AtomicInteger ROWS_AT_THE_HANG = new AtomicInteger();

    private static List<Finding> onHive(Class<?> function) {
        return FunctionContract.of(function).engines(Engine.HIVE_4_1).report().findings();
    }

    private static void requireStrings(ObjectInspector[] arguments, int most) throws UDFArgumentException {
        if (arguments.length == 0
                || arguments.length > most
                || !Stream.of(arguments).allMatch(each -> each.getTypeName().equals("string"))) {
            throw new UDFArgumentException("takes strings");
        }
    }

    /** Counts rows. Its subclasses change one step each. */
    public static class Counter implements UDAFEvaluator {
        int count;
        int merges;

        @Override
        public void init() {
            count = 0;
            merges = 0;
        }

        public Integer terminatePartial() {
            return count;
        }

        public boolean merge(Integer partial) throws InterruptedException {
            count += partial == null ? 0 : partial;
            merges++;
            return true;
        }
    }

    public static class SketchesBinary extends UDAF {
        public static class Evaluator extends Counter {
            public boolean iterate(BytesWritable value) {
                count++;
                return true;
            }

            public BytesWritable terminate() {
                return new BytesWritable(new byte[] {-1, (byte) count, (byte) merges});
            }
        }
    }

    public static class Overflows extends UDAF {
        public static class Evaluator extends Counter {
            private boolean failed;

            public boolean iterate(Integer value) {
                if (failed) {
                    CALLS_AFTER_A_FAILURE.incrementAndGet();
                }
                if (++count > 3) {
                    failed = true;
                    throw new IllegalStateException("full");
                }
                return true;
            }

            public Integer terminate() {
                return count;
            }
        }
    }

    public static class HangsOnTheSecondPartial extends UDAF {
        public static class Evaluator extends Counter {
            public boolean iterate(Integer value) {
                count++;
                return true;
            }

            @Override
            public boolean merge(Integer partial) throws InterruptedException {
                boolean second = count > 0 && partial != null && partial > 0;
                super.merge(partial);
                if (second) {
                    ROWS_AT_THE_HANG.set(count);
                    new CountDownLatch(1).await();
                }
                return true;
            }

            public Integer terminate() {
                return count;
            }
        }
    }

    /** Counts rows by bucket, and takes the number of buckets from its first row. */
    public static class SizedByTheFirstRow extends UDAF {
        public static class Evaluator implements UDAFEvaluator {
            private final List<Integer> counts = new ArrayList<>();

            @Override
            public void init() {
                counts.clear();
            }

            public boolean iterate(Integer bucket, Integer buckets) {
                if (bucket == null || buckets == null || buckets > 1000) {
                    throw new IllegalArgumentException("needs a bucket, of at most 1000");
                }
                if (counts.isEmpty()) {
                    grow(buckets);
                }
                counts.set(bucket, counts.get(bucket) + 1);
                return true;
            }

            private void grow(int size) {
                while (counts.size() < size) {
                    counts.add(0);
                }
            }

            public List<Integer> terminatePartial() {
                return terminate();
            }

            public boolean merge(List<Integer> partial) {
                for (int i = 0; partial != null && i < partial.size(); i++) {
                    grow(partial.size());
                    counts.set(i, counts.get(i) + partial.get(i));
                }
                return true;
            }

            public List<Integer> terminate() {
                return new ArrayList<>(counts);
            }
        }
    }

    /** Expects in mode COMPLETE what a shuffle delivers. */
    public static class ReadsWritablesWhenComplete extends AbstractGenericUDAFResolver {
        @Override
        public GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
            if (types.length != 1 || !types[0].getTypeName().equals("string")) {
                throw new UDFArgumentException("takes a string");
            }
            return new Evaluator();
        }

        public static class Evaluator extends GenericUDAFMax.GenericUDAFMaxEvaluator {
            @Override
            public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
                ObjectInspector standard = ObjectInspectorUtils.getStandardObjectInspector(arguments[0]);
                return super.init(mode, mode == Mode.COMPLETE ? new ObjectInspector[] {standard} : arguments);
            }
        }
    }

    /** Reads its arguments by {@code toString}, and remembers that it once had two. */
    public static class Joins extends GenericUDF {
        private transient boolean two;

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            requireStrings(arguments, 2);
            two |= arguments.length == 2;
            return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
        }

        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            return arguments[0].get() + (two ? "," + arguments[1].get() : "");
        }

        @Override
        public String getDisplayString(String[] children) {
            return getStandardDisplayString("joins", children);
        }
    }

    public static class JoinsAndAssumesAConstant extends Joins {
        private transient boolean constant;

        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            return constant + " " + super.evaluate(arguments);
        }

        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            ObjectInspector result = super.initialize(arguments);
            constant = ObjectInspectorUtils.isConstantObjectInspector(arguments[0]);
            return result;
        }
    }

    public static class NumbersItsWords extends GenericUDTF {
        private final List<String> words = new ArrayList<>();

        @Override
        public StructObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            requireStrings(arguments, 1);
            return ObjectInspectorFactory.getStandardStructObjectInspector(
                    List.of("id"), List.of(PrimitiveObjectInspectorFactory.javaIntObjectInspector));
        }

        int number(String word) {
            if (!words.contains(word)) {
                words.add(word);
            }
            return words.indexOf(word);
        }

        @Override
        public void process(Object[] arguments) throws HiveException {
            forward(new Object[] {number(String.valueOf(arguments[0]))});
        }

        @Override
        public void close() {}
    }

    public static class Samples extends NumbersItsWords {
        @Override
        int number(String word) {
            return new Random().nextInt();
        }
    }

    public static class Negates extends UDF {
        public int evaluate(int value) {
            return -value;
        }
    }

    public static class Slow extends UDF {
        public Integer evaluate(Integer value) throws InterruptedException {
            Thread.sleep(50);
            return value;
        }
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                SketchesBinary.class,
                SizedByTheFirstRow.class,
                ReadsWritablesWhenComplete.class,
                Joins.class,
                NumbersItsWords.class,
                Samples.class,
                Gatherers.ReturnsItsLiveList.class,
                Means.MergesANullPartial.class
            })
    void isNoErrorOnHive(Class<?> function) {
        assertThat(onHive(function)).noneMatch(finding -> finding.severity() == Severity.ERROR);
    }

    @Test
    void whatNoQueryShowsIsStillAWarning() {
        assertThat(onHive(Joins.class)).extracting(Finding::fault).contains(Fault.ASSUMED_REPRESENTATION);
        assertThat(onHive(NumbersItsWords.class)).extracting(Finding::fault).contains(Fault.UDTF_STALE_ROW);
    }

    @Test
    void aNullArgumentForAPrimitiveIsExplained() {
        assertThat(onHive(Negates.class))
                .extracting(Finding::evidence)
                .anyMatch(evidence -> evidence.contains("NULL to a primitive parameter"));
    }

    @Test
    void aWarningHidesNoError() {
        assertThat(onHive(JoinsAndAssumesAConstant.class))
                .extracting(Finding::fault, Finding::severity)
                .contains(tuple(Fault.CONSTANT_ASSUMED, Severity.ERROR));
    }

    @Test
    void aSlotLeftUnsetIsAnError() {
        assertThat(onHive(TableFunctions.LeavesASlotUnset.class))
                .extracting(Finding::fault, Finding::severity)
                .containsExactly(tuple(Fault.UDTF_STALE_ROW, Severity.ERROR));
    }

    @Test
    void anInstanceThatHasThrownIsNotCalledAgain() {
        assertThat(FunctionContract.of(Overflows.class).report().calls()).isPositive();
        assertThat(CALLS_AFTER_A_FAILURE).hasValue(0);
    }

    @Test
    void aHangInAMergeShowsTheRowsOfEveryPartial() {
        List<Finding> findings = FunctionContract.of(HangsOnTheSecondPartial.class)
                .callTimeout(Duration.ofSeconds(2))
                .report()
                .findings();

        assertThat(findings)
                .filteredOn(finding -> finding.fault() == Fault.HANG)
                .singleElement()
                .satisfies(hang -> assertThat(String.valueOf(hang.input()).split("\\), \\(", -1))
                        .hasSizeGreaterThanOrEqualTo(ROWS_AT_THE_HANG.get()));
    }

    @Test
    void aSlowFunctionIsCheckedInPartAndIsNoHang() {
        assertThat(FunctionContract.of(Slow.class)
                        .timeLimit(Duration.ofMillis(500))
                        .report()
                        .findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.describe()).contains("not-exercised", "it is slow"));
    }
}
