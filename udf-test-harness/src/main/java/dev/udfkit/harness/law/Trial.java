package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.CopyFailure;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.MergePlan;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A function, the conditions in which it is known to work, and how its results may be compared. */
public final class Trial {
    private final Host host;
    private final Conditions baseline;
    private final Comparison comparison;
    private final boolean repeatable;
    private final boolean inRowOrder;
    private final List<Sample> otherUses;
    private final Set<String> refusedTypes = new TreeSet<>();
    private final Map<Sample, Trace> expected = new HashMap<>();
    private final Map<MergePlan, Outcome> merged = new HashMap<>();

    /**
     * Starts a trial.
     *
     * @param repeatable whether two runs may be expected to agree; if not, only crashes count
     * @param inRowOrder whether an aggregate is allowed to depend on the order of its rows
     * @param otherUses samples of other signatures that the function accepts
     */
    public Trial(
            Host host,
            Conditions baseline,
            Comparison comparison,
            boolean repeatable,
            boolean inRowOrder,
            List<Sample> otherUses) {
        this.host = host;
        this.baseline = baseline;
        this.comparison = comparison;
        this.repeatable = repeatable;
        this.inRowOrder = inRowOrder;
        this.otherUses = otherUses;
    }

    /** The same trial, with another form as its baseline. */
    Trial in(Form form) {
        return new Trial(host, baseline.in(form), comparison, repeatable, inRowOrder, otherUses);
    }

    Host host() {
        return host;
    }

    Subject subject() {
        return host.subject();
    }

    Subject.Kind kind() {
        return subject().kind();
    }

    Conditions baseline() {
        return baseline;
    }

    boolean repeatable() {
        return repeatable;
    }

    boolean inRowOrder() {
        return inRowOrder;
    }

    List<Sample> otherUses() {
        return otherUses;
    }

    /** The near misses that laws have seen the function refuse. */
    public Set<String> refusedTypes() {
        return refusedTypes;
    }

    Trace run(Sample sample) {
        return host.run(sample, baseline);
    }

    /** The baseline's trace, which many laws share. */
    public Trace expected(Sample sample) {
        return expected.computeIfAbsent(sample, this::run);
    }

    /** An aggregate's result in stages, which many laws share. */
    Outcome merged(MergePlan plan) {
        return merged.computeIfAbsent(plan, _ -> plan.run(host, baseline));
    }

    boolean agree(Outcome a, Outcome b) {
        return repeatable
                ? a.agreesWith(b, comparison)
                        || (kind() == Subject.Kind.AGGREGATE
                                && Ties.differOnlyInLastPlace(a.value(), b.value(), comparison))
                : Failures.isCrash(a.failure()) == Failures.isCrash(b.failure());
    }

    Optional<Mismatch> compare(Sample sample, Conditions conditions, String how) {
        return compare(sample, expected(sample), host.run(sample, conditions), how);
    }

    /** The phrase says how the actual run differs from the expected one, as in "with Java objects". */
    Optional<Mismatch> compare(Sample input, Trace usual, Trace actual, String how) {
        Throwable refusal = actual.refusal();
        if (!usual.planned()) {
            return Optional.empty();
        }
        if (refusal != null) {
            String reason = refusal instanceof CopyFailure
                    ? String.valueOf(refusal.getMessage())
                    : how + " planning fails with " + Failures.describe(refusal);
            return Optional.of(new Mismatch(input, reason, refusal, Failures.isArgumentError(refusal), resultFault()));
        }
        List<Outcome> wanted = usual.outcomes();
        List<Outcome> found = actual.outcomes();
        for (int i = 0; i < wanted.size(); i++) {
            if (!agree(wanted.get(i), found.get(i)) && !bothReject(input, i, wanted.get(i), found.get(i))) {
                String row = input.size() > 1 && i < input.size() ? " row " + (i + 1) : " it";
                return compare(input, wanted.get(i), found.get(i), how + row);
            }
        }
        return Optional.empty();
    }

    /** Bytes in no format that the function knows may give NULL at one time and an error at another. */
    private static boolean bothReject(Sample input, int row, Outcome usual, Outcome actual) {
        Throwable failure = actual.failure();
        return failure != null
                && usual.succeeded()
                && usual.value() == null
                && row < input.size()
                && input.rows().get(row).stream().anyMatch(byte[].class::isInstance)
                && !input.rows().get(row).contains(null)
                && !Failures.causedBy(failure, ClassCastException.class)
                && !Failures.causedBy(failure, NullPointerException.class);
    }

    /** The phrase is the subject of a sentence that goes on with "gives" or "fails". */
    Optional<Mismatch> compare(Sample input, Outcome usual, Outcome actual, String what) {
        return compare(input, usual, actual, () -> what);
    }

    Optional<Mismatch> compare(Sample input, Outcome usual, Outcome actual, Supplier<String> phrase) {
        if (agree(usual, actual)) {
            return Optional.empty();
        }
        String what = phrase.get();
        String evidence =
                actual.succeeded() ? what + " gives " + actual + ", not " + usual : what + " fails with " + actual;
        return Optional.of(new Mismatch(
                input, evidence, actual.succeeded() ? usual.failure() : actual.failure(), false, resultFault()));
    }

    /** Compares an aggregate with itself run another way. The bytes of a sketch depend on its history, and are let be. */
    Optional<Mismatch> compareRegrouped(Sample input, Outcome usual, Outcome actual, Supplier<String> what) {
        return compare(input, usual, actual, what)
                .filter(found -> !(found.isSilent() && holdsSketch(usual.value(), input)));
    }

    /** Bytes that the function has made, as opposed to a binary argument that it passes on. */
    private static boolean holdsSketch(@Nullable Object result, Sample input) {
        return Values.anyPart(
                result,
                part -> part instanceof byte[] made
                        && !Values.anyPart(
                                input.rows(), given -> given instanceof byte[] bytes && Arrays.equals(bytes, made)));
    }

    /** A failure that needs no baseline to be wrong. */
    Mismatch failure(Sample input, Throwable failure) {
        return new Mismatch(input, Failures.describe(failure), failure, false, resultFault());
    }

    private Fault resultFault() {
        return kind() == Subject.Kind.TABLE ? Fault.UDTF_ROW_SHAPE : Fault.RETURN_INSPECTOR_MISMATCH;
    }

    /** The first of several checks that finds something. */
    static <T, R> Optional<R> first(Iterable<? extends T> cases, Function<T, Optional<R>> check) {
        for (T each : cases) {
            Optional<R> found = check.apply(each);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }
}
