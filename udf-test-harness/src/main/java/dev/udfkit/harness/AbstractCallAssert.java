package dev.udfkit.harness;

import static java.util.stream.Collectors.joining;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.law.Law;
import dev.udfkit.harness.law.Laws;
import dev.udfkit.harness.law.StateLaws;
import dev.udfkit.harness.law.Trial;
import dev.udfkit.harness.law.Verdict;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Typed;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;

/**
 * What can be asserted of a function once it has its input. The first assertion runs the input in every
 * representation and lifecycle, and fails if they disagree.
 */
public abstract class AbstractCallAssert<SELF extends AbstractCallAssert<SELF>> extends AbstractFunctionAssert<SELF> {
    private final Host host;
    private final Sample sample;
    private final Conditions baseline;
    private final Trace trace;
    private boolean agreed;

    AbstractCallAssert(AbstractFunctionAssert<?> function, Class<?> selfType, Sample given, Set<Integer> statedTypes) {
        super(function.contract, selfType, function.contract.subject.kind());
        this.comparison = function.comparison;
        this.info = function.info;
        this.host = new Host(contract.subject);
        List<Conditions> forms = List.of(Conditions.of(Form.WRITABLE), Conditions.of(Form.JAVA));
        this.sample = Given.readings(given, statedTypes)
                .filter(reading -> forms.stream()
                        .anyMatch(form -> host.plan(reading.parameters(), form).planned()))
                .findFirst()
                .orElse(given);
        // A function that works only on Java objects is better told so than shown one exception.
        Trace writable = host.run(sample, forms.get(0));
        Trace java = Failures.isCrash(writable.failure()) ? host.run(sample, forms.get(1)) : writable;
        this.baseline = forms.get(!writable.succeeded() && java.succeeded() ? 1 : 0);
        this.trace = java.succeeded() ? java : writable;
    }

    static Set<Integer> statedTypes(List<? extends List<?>> rows) {
        return IntStream.range(0, rows.get(0).size())
                .filter(i -> rows.stream().anyMatch(row -> row.get(i) instanceof Typed))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Checks the declared type of the result; for a table function, a struct of its columns. */
    public SELF hasResultType(String hiveType) {
        TypeInfo expected = HiveTypes.parse(hiveType);
        requirePlanned();
        if (!expected.equals(HiveTypes.parse(trace.resultType()))) {
            throw differs(expected.getTypeName(), trace.resultType(), "The result type of " + call());
        }
        return myself;
    }

    /** Checks that planning refuses the arguments with an argument error, and goes on to that error. */
    public AbstractThrowableAssert<?, Throwable> isRejected() {
        Throwable refusal = trace.refusal();
        if (refusal == null || !Failures.isArgumentError(refusal)) {
            throw fail(
                    refusal,
                    "Expected %s to be rejected with an argument error, but %s",
                    call(),
                    refusal == null ? "planning accepts it" : "it fails with " + Failures.describe(refusal));
        }
        return Assertions.assertThat(refusal);
    }

    /** Checks that the call throws, and goes on to the exception as the engine receives it. */
    public AbstractThrowableAssert<?, Throwable> fails() {
        Throwable failure = trace.failure();
        if (failure == null) {
            throw fail(null, "Expected %s to fail, but it gives %s", call(), Values.show(value(trace)));
        }
        requireAgreement();
        return Assertions.assertThat(failure);
    }

    /** Checks that the call throws, with this type and text in the exception or in one of its causes. */
    public SELF failsWith(Class<? extends Throwable> type, String text) {
        Throwable failure = fails().actual();
        if (Failures.chain(failure).stream()
                .noneMatch(each -> type.isInstance(each)
                        && String.valueOf(each.getMessage()).contains(text))) {
            throw fail(
                    failure,
                    "Expected %s to fail with %s and \"%s\", but it fails with %s",
                    call(),
                    type.getSimpleName(),
                    text,
                    Failures.describe(failure));
        }
        return myself;
    }

    /** The plain value that a successful trace holds. */
    abstract @Nullable Object value(Trace successful);

    @Nullable
    Object checkedValue() {
        requirePlanned();
        Throwable failure = trace.failure();
        if (failure != null && !(failure instanceof UnreadableResult)) {
            throw fail(failure, "%s fails with %s", call(), Failures.describe(failure));
        }
        requireAgreement();
        return value(trace);
    }

    SELF hasValue(@Nullable Object expected) {
        Object found = checkedValue();
        Object wanted = Values.plain(expected);
        if (!comparison.same(wanted, found)) {
            throw differs(Values.sql(wanted), Values.sql(found), call());
        }
        return myself;
    }

    String call() {
        return name() + " on " + sample;
    }

    private void requirePlanned() {
        Throwable refusal = trace.refusal();
        if (refusal != null) {
            throw fail(refusal, "%s is refused at planning time: %s", call(), Failures.describe(refusal));
        }
    }

    private void requireAgreement() {
        if (agreed) {
            return;
        }
        Subject subject = contract.subject;
        Trial trial = new Trial(
                host,
                baseline,
                comparison.allowingRounding().inAnyOrder(),
                !subject.mayVary(),
                contract.options.inRowOrder,
                List.of());
        List<Law> laws = new ArrayList<>(Laws.agreement(subject.kind()));
        laws.addAll(Laws.regrouping(subject));
        Verdict verdict = new Verdict();
        StateLaws.repetition(trial, sample)
                .ifPresentOrElse(
                        verdict::add,
                        () -> laws.forEach(law -> law.check(trial, sample).ifPresent(verdict::add)));
        List<Finding> findings =
                verdict.findings(subject, EnumSet.allOf(Engine.class), contract.options.waivers.keySet());
        if (!findings.isEmpty()) {
            throw fail(
                    findings.get(0).cause(),
                    "%s depends on how an engine calls it:%n%n%s",
                    call(),
                    findings.stream().map(Finding::describe).collect(joining("\n\n")));
        }
        agreed = true;
    }
}
