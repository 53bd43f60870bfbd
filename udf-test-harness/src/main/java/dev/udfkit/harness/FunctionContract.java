package dev.udfkit.harness;

import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.contract.ContractOptions;
import dev.udfkit.harness.contract.ContractRun;
import dev.udfkit.harness.contract.FunctionClasses;
import dev.udfkit.harness.contract.SampleCalls;
import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.harness.sql.HiveOnClassPath;
import dev.udfkit.harness.value.Fields;
import dev.udfkit.harness.value.HiveTypes;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * Checks a function against every law that can be checked in this JVM, with no test data.
 *
 * <pre>{@code
 * FunctionContract.of(ClipUdf.class).verify();
 * }</pre>
 */
public final class FunctionContract {
    private static final Pattern CONSTANT = Pattern.compile("\\s*const\\s+");

    final Subject subject;
    final ContractOptions options = new ContractOptions();

    private FunctionContract(Subject subject) {
        this.subject = subject;
    }

    /** The contract of a function of any kind, hand-written or generated, from any class loader. */
    public static FunctionContract of(Class<?> function) {
        HiveOnClassPath.check();
        return new FunctionContract(Subject.of(function));
    }

    /** The same, for a function that needs more than its no-argument constructor. */
    public static FunctionContract of(Supplier<?> instances) {
        HiveOnClassPath.check();
        return new FunctionContract(Subject.of(instances));
    }

    /** A test for each function in a package and those below it; return it from a {@code @TestFactory} method. */
    public static Stream<DynamicTest> allIn(String packageName) {
        return allIn(packageName, contract -> {});
    }

    public static Stream<DynamicTest> allIn(Package library) {
        return allIn(library.getName());
    }

    /** The same, with a chance to add to each contract; {@link #function} tells them apart. */
    public static Stream<DynamicTest> allIn(String packageName, Consumer<FunctionContract> customiser) {
        HiveOnClassPath.check();
        return FunctionClasses.in(packageName).stream()
                .map(function -> DynamicTest.dynamicTest(
                        function.getName().substring(packageName.length()).replaceFirst("^\\.", ""), () -> {
                            FunctionContract contract = of(function);
                            customiser.accept(contract);
                            contract.verify();
                        }));
    }

    /** Repeats a call from a report in this thread, perhaps on another version of the function. */
    public static SampleCall.Result replay(Class<?> function, SampleCall call) {
        return SampleCalls.replay(Subject.of(function), call);
    }

    public Class<?> function() {
        return subject.type();
    }

    /** Adds argument types to those that are discovered, as in {@code withSignature("array<int>", "const string")}. */
    public FunctionContract withSignature(String... hiveTypes) {
        options.signatures.add(signature(hiveTypes));
        return this;
    }

    static List<Parameter> signature(String... hiveTypes) {
        return Arrays.stream(hiveTypes)
                .map(type -> {
                    Matcher constant = CONSTANT.matcher(type);
                    return constant.lookingAt()
                            ? Parameter.constant(HiveTypes.parse(type.substring(constant.end())), null)
                            : Parameter.column(HiveTypes.parse(type));
                })
                .toList();
    }

    /** Adds the arguments of a call that works, from which more are derived. */
    public FunctionContract withSample(@Nullable Object @Nullable ... arguments) {
        options.samples.add(Given.rows(List.of(new Fields(arguments))));
        return this;
    }

    /** Draws the ordinary values of one argument, counted from zero, from a jqwik generator. */
    public FunctionContract withGenerator(int position, Arbitrary<?> values) {
        if (position < 0) {
            throw new IllegalArgumentException("arguments are counted from 0, not from " + position);
        }
        options.generators.put(position, values);
        return this;
    }

    /** Names the engines that the function is for. What matters only on others is reported and does not fail. */
    public FunctionContract engines(Engine... engines) {
        options.engines.addAll(List.of(engines));
        return this;
    }

    /** The same, by names such as {@code hive-4.1} and {@code spark-4.0}. */
    public FunctionContract engines(String... names) {
        return engines(Arrays.stream(names).map(Engine::named).toArray(Engine[]::new));
    }

    /** Leaves one law out. The report shows the reason. */
    public FunctionContract waiving(String faultId, String reason) {
        if (reason.isBlank()) {
            throw new IllegalArgumentException("a waiver of " + faultId + " needs a reason");
        }
        options.waivers.put(Fault.withId(faultId), reason);
        return this;
    }

    /** Declares that an aggregate's result follows the order of its rows, so partials are merged in that order. */
    public FunctionContract inRowOrder() {
        options.inRowOrder = true;
        return this;
    }

    /** Lets generated input reach code that can open a socket, start a process or write a file. */
    public FunctionContract allowingSideEffects() {
        options.sideEffectsAllowed = true;
        return this;
    }

    /** Lets it reach code that can stop the JVM. */
    public FunctionContract allowingExit() {
        options.exitAllowed = true;
        return this;
    }

    /** Picks other input. The default is 1, or the system property {@code udfkit.seed}. */
    public FunctionContract seed(long seed) {
        options.seed = seed;
        return this;
    }

    /** How long a few calls may take before they count as a hang; 20 seconds by default. */
    public FunctionContract callTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("a timeout must be positive, not " + timeout);
        }
        options.callTimeout = timeout;
        return this;
    }

    /** Makes no more calls once the checks have taken this long, and reports {@code not-exercised}; no limit by default. */
    public FunctionContract timeLimit(Duration limit) {
        options.timeLimit = limit;
        return this;
    }

    /** Checks the laws, and fails for nothing that the function does. */
    public ContractReport report() {
        return new ContractRun(subject, options).report();
    }

    /**
     * Checks the laws.
     *
     * @throws AssertionError if one is broken on a chosen engine, or the function was never called successfully
     */
    public ContractReport verify() {
        ContractReport report = report();
        if (!report.passed()) {
            throw new AssertionError(
                    report.toString(),
                    report.failures().stream()
                            .map(Finding::cause)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null));
        }
        return report;
    }
}
