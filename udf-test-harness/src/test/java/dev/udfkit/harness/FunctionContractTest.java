package dev.udfkit.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.harness.specimens.CollectionFunctions;
import dev.udfkit.harness.specimens.Gatherers;
import dev.udfkit.harness.specimens.Means;
import dev.udfkit.harness.specimens.NumberFunctions;
import dev.udfkit.harness.specimens.PairFunctions;
import dev.udfkit.harness.specimens.TableFunctions;
import dev.udfkit.harness.specimens.TextFunctions;
import dev.udfkit.harness.specimens.TextFunctions.Shout;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFExtractUnion;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("deprecation") // A simple UDF is the shortest to write.
class FunctionContractTest {
    private static final String KEY = "only the test knows this";

    /** No constant of its own gives the key away. */
    public static class Locked extends UDF {
        public Integer evaluate(String key) throws HiveException {
            if (key == null || key.hashCode() != 0x2a7d44a1) {
                throw new HiveException("wrong key");
            }
            return 1;
        }
    }

    @Description(name = "unlock", extended = "SELECT _FUNC_('only the test knows this') FROM t")
    public static class Documented extends Locked {}

    public static class TakesAUnion extends GenericUDFExtractUnion {
        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            if (arguments.length != 1 || !arguments[0].getTypeName().equals("uniontype<int,date>")) {
                throw new UDFArgumentException("takes one particular union");
            }
            return super.initialize(arguments);
        }
    }

    public static class Sleeps extends UDF {
        public Integer evaluate(Boolean flag) throws InterruptedException {
            new CountDownLatch(1).await();
            return 0;
        }
    }

    public static class AsksForTooMuch extends UDF {
        public Integer evaluate(Boolean flag) {
            return new long[Integer.MAX_VALUE].length;
        }
    }

    @Test
    void aFailureGivesTheIdTheLawTheSmallestInputTheSeedAndTheRemedy() {
        assertThatThrownBy(() -> FunctionContract.of(CollectionFunctions.ForgetsNullElements.class)
                        .seed(7)
                        .verify())
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "error null-value: " + Fault.NULL_VALUE.law(),
                        "input:   (array(NULL), '') as (array<string>, string)",
                        "seed 7",
                        "ForgetsNullElements.same(CollectionFunctions.java:",
                        Fault.NULL_VALUE.remedy())
                .hasRootCauseInstanceOf(NullPointerException.class);
    }

    @Test
    void aReportSaysWhatWasAndWasNotExercised() {
        ContractReport report = FunctionContract.of(PairFunctions.Matches.class).verify();

        assertThat(report.signatures())
                .containsExactly(new ContractReport.AcceptedSignature(List.of("string", "string"), "boolean", true));
        assertThat(report.refusedTypes()).contains("(varchar(255), string)");
        assertThat(report.lawsNotRun())
                .containsKeys(Fault.DEFAULT_CHARSET, Fault.DEFAULT_ZONE_LOCALE, Fault.DATETIME_CLASS_CHANGE);
    }

    @Test
    void aFunctionThatWasNeverCalledHasNotPassed() {
        ContractReport report = FunctionContract.of(Locked.class).report();

        assertThat(report.findings()).extracting(Finding::fault).containsExactly(Fault.NOT_EXERCISED);
        assertThat(report.findings().get(0).evidence()).contains("wrong key");
        assertThat(FunctionContract.of(Locked.class)
                        .waiving("not-exercised", "no key at hand")
                        .report()
                        .passed())
                .isFalse();
    }

    @Test
    void samplesGeneratorsAndExamplesGetPastParsing() {
        assertThat(FunctionContract.of(Locked.class).withSample(KEY).verify().calls())
                .isPositive();
        assertThat(FunctionContract.of(Locked.class)
                        .withGenerator(0, Arbitraries.of("a", KEY).map(String::strip))
                        .verify()
                        .calls())
                .isPositive();
        assertThat(FunctionContract.of(Documented.class).verify().calls()).isPositive();
    }

    @Test
    void aSignatureCanBeAdded() {
        assertThat(FunctionContract.of(TakesAUnion.class).report().exercised()).isFalse();
        assertThat(FunctionContract.of(TakesAUnion.class)
                        .withSignature("uniontype<int,date>")
                        .report()
                        .exercised())
                .isTrue();
    }

    @Test
    void aFindingForOtherEnginesIsAWarningThatDoesNotFail() {
        ContractReport onHive = FunctionContract.of(Means.MergesIntoAnotherClass.class)
                .engines("hive-4.1")
                .verify();
        ContractReport onSpark = FunctionContract.of(Means.MergesIntoAnotherClass.class)
                .engines(Engine.SPARK_4_0)
                .report();

        assertThat(onHive.findings()).extracting(Finding::severity).containsExactly(Severity.WARNING);
        assertThat(onSpark.failures()).extracting(Finding::severity).containsExactly(Severity.ERROR);
        assertThatThrownBy(() -> FunctionContract.of(Shout.class).engines("spark"))
                .hasMessageContaining("spark-3.5, spark-4.0");
    }

    @Test
    void aWaiverNeedsAKnownIdAndAReason() {
        FunctionContract contract = FunctionContract.of(TableFunctions.HoldsRowsBack.class);

        assertThatThrownBy(() -> contract.waiving("close-output", "intended"))
                .hasMessageContaining("udtf-close-output");
        assertThatThrownBy(() -> contract.waiving("udtf-close-output", " ")).hasMessageContaining("needs a reason");
        assertThat(contract.waiving("udtf-close-output", "intended").verify().toString())
                .contains("udtf-close-output: intended");
    }

    @Test
    void aConfiguredInstanceMustSurviveCloning() {
        ContractReport report =
                FunctionContract.of(() -> new Tagged().with("x")).report();

        assertThat(report.findings()).extracting(Finding::fault).containsExactly(Fault.STATE_LOST_ON_COPY);
    }

    public static class Tagged extends Shout {
        private String tag = "";

        Tagged with(String newTag) {
            tag = newTag;
            return this;
        }

        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            return tag + super.evaluate(arguments);
        }
    }

    @Test
    void aHangAndAnExhaustedHeapAreFindings() {
        assertThat(FunctionContract.of(Sleeps.class)
                        .callTimeout(Duration.ofSeconds(2))
                        .report()
                        .findings())
                .extracting(Finding::fault)
                .containsExactly(Fault.HANG);
        assertThat(FunctionContract.of(AsksForTooMuch.class).report().findings())
                .extracting(Finding::fault)
                .containsExactly(Fault.OUT_OF_MEMORY);
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                PairFunctions.Bucket.class,
                Gatherers.Top.class,
                TableFunctions.Pairs.class,
                NumberFunctions.YearOf.class
            })
    void sampleCallsAreTheSameForASeedAndCanBeReplayed(Class<?> function) {
        List<SampleCall> calls = FunctionContract.of(function).report().sampleCalls();

        assertThat(calls)
                .isNotEmpty()
                .isEqualTo(FunctionContract.of(function).report().sampleCalls());
        assertThat(calls)
                .allSatisfy(call ->
                        assertThat(FunctionContract.replay(function, call)).isEqualTo(call.result()));
    }

    @Test
    void aReplayShowsAChangedResult() {
        assertThat(FunctionContract.of(Shout.class).report().sampleCalls())
                .anySatisfy(call -> assertThat(FunctionContract.replay(TextFunctions.Configurable.class, call))
                        .isNotEqualTo(call.result()));
    }

    @Test
    void changesNoDefaultOfTheJvmOrTheThread() {
        Supplier<List<Object>> defaults = () -> Arrays.asList(
                TimeZone.getDefault(),
                Locale.getDefault(),
                Charset.defaultCharset(),
                Thread.currentThread().getContextClassLoader(),
                SessionState.get());
        List<Object> before = defaults.get();

        FunctionContract.of(TextFunctions.CopiesTheSessionsSetting.class).verify();
        UdfAssertions.assertThatFunction(TextFunctions.CopiesTheSessionsSetting.class)
                .given("a")
                .returns("a!");

        assertThat(defaults.get()).isEqualTo(before);
    }

    @Test
    void givesATestForEachFunctionOfAPackage() throws Throwable {
        List<DynamicTest> tests = FunctionContract.allIn(
                        Shout.class.getPackageName(),
                        contract -> contract.waiving("display-string", "old Hive is gone"))
                .toList();
        Function<String, DynamicTest> named = name -> tests.stream()
                .filter(test -> test.getDisplayName().equals(name))
                .findFirst()
                .orElseThrow();

        named.apply("TextFunctions$DisplaysFixedText").getExecutable().execute();
        assertThatThrownBy(named.apply("TextFunctions$ForgetsNull").getExecutable()::execute)
                .hasMessageContaining("null-value");
        assertThatThrownBy(() -> FunctionContract.allIn("no.such.library"))
                .hasMessageContaining("no public Hive function class");
    }

    @Test
    void aBufferThatHive23CannotSizeCountsOnceThatEngineIsNamed() {
        assertThat(FunctionContract.of(Gatherers.GivesNoEstimate.class)
                        .engines("hive-2.3")
                        .report()
                        .failures())
                .singleElement()
                .satisfies(finding -> assertThat(finding.describe()).contains("buffer-size-estimate", "notes"));
        assertThat(FunctionContract.of(Gatherers.Gather.class)
                        .engines("hive-2.3")
                        .report()
                        .failures())
                .isEmpty();
    }
}
