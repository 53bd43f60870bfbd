package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.law.TypeLaws;
import dev.udfkit.harness.law.Violation;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.HiveTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Names the cause of calls that crash at planning time, or that are accepted and can never be evaluated. */
final class PlanningFaults {
    private static final Pattern UNSUPPORTED_TYPE = Pattern.compile(
            "(?i)(unsupported|unexpected|unhandled|unknown) \\w* ?(type|category)|type .*not supported");

    private final Exploration exploration;
    private final List<List<Parameter>> working;

    PlanningFaults(Exploration exploration) {
        this.exploration = exploration;
        this.working = exploration.searches().stream()
                .filter(RowSearch::works)
                .map(RowSearch::signature)
                .toList();
    }

    List<Violation> all() {
        List<Violation> found = new ArrayList<>();
        exploration.signatures().crashes().stream()
                .sorted(Comparator.comparingInt(crash -> crash.parameters().size()))
                .forEach(crash -> atPlanning(crash).ifPresent(found::add));
        for (RowSearch search : exploration.searches()) {
            atEvaluation(search).ifPresent(found::add);
            IntStream.range(0, search.failures().size())
                    .filter(i -> Failures.causedBy(search.failures().get(i), OutOfMemoryError.class))
                    .limit(1)
                    .forEach(i -> found.add(Violation.of(
                            Fault.OUT_OF_MEMORY,
                            Failures.describe(search.failures().get(i)),
                            search.failedCalls().get(i),
                            search.failures().get(i))));
        }
        return found;
    }

    private Optional<Violation> atPlanning(SignatureSearch.Crash crash) {
        List<Parameter> call = crash.parameters();
        Throwable failure = crash.failure();
        boolean badValue =
                call.stream().anyMatch(Parameter::isConstant) && !Failures.causedBy(failure, ClassCastException.class);
        if (badValue || working.isEmpty() || Failures.causedBy(failure, LinkageError.class)) {
            return Optional.empty();
        }
        Fault fault = worksWithConstants(call)
                ? Fault.CONSTANT_ASSUMED
                : closest(call, TypeLaws::areSiblings) ? Fault.NARROW_TYPES : Fault.UNCHECKED_ARGUMENTS;
        if (fault != Fault.CONSTANT_ASSUMED
                && String.valueOf(Failures.root(failure).getMessage())
                        .matches("(?s).*cast to class \\S*Constant\\w*Inspector.*")) {
            fault = Fault.CONSTANT_ASSUMED;
        }
        String signature = new Sample(call, List.of()).signature();
        return Optional.of(Violation.of(
                fault,
                "planning a call with " + signature + " fails with " + Failures.describe(failure),
                null,
                failure));
    }

    private Optional<Violation> atEvaluation(RowSearch search) {
        if (search.works() || search.failures().isEmpty() || search.resultType().isEmpty()) {
            return Optional.empty();
        }
        List<Parameter> call = search.signature();
        Throwable failure = search.failures().get(0);
        boolean wrongCount = working.stream().noneMatch(each -> each.size() == call.size());
        boolean broken = search.failures().stream()
                .allMatch(each -> Failures.causedBy(each, ClassCastException.class)
                        || Failures.causedBy(each, NullPointerException.class)
                        || Failures.causedBy(each, NoSuchMethodError.class)
                        || (wrongCount && Failures.causedBy(each, ArrayIndexOutOfBoundsException.class))
                        || (closest(call, TypeLaws::areSiblings)
                                && UNSUPPORTED_TYPE
                                        .matcher(String.valueOf(
                                                Failures.root(each).getMessage()))
                                        .find()));
        Fault fault;
        if (!broken) {
            return Optional.empty();
        } else if (working.isEmpty()) {
            // With nothing to compare, only the likeliest signature tells what is wrong; the others may be wrong calls.
            if (!isFirstToFail(search)
                    || (!Failures.causedBy(failure, ClassCastException.class)
                            && !Failures.causedBy(failure, NoSuchMethodError.class))) {
                return Optional.empty();
            }
            fault = Fault.ASSUMED_REPRESENTATION;
        } else if (worksWithConstants(call)) {
            if (worksOnRowsOfATwin(search)) {
                // Only the few values that were tried are at fault.
                return Optional.empty();
            }
            fault = Fault.CONSTANT_ASSUMED;
        } else {
            fault = closest(call, PlanningFaults::sameShape) ? Fault.NARROW_TYPES : Fault.UNCHECKED_ARGUMENTS;
        }
        Sample shortest = Collections.min(
                search.failedCalls(),
                Comparator.comparingInt(each -> each.toString().length()));
        return Optional.of(Violation.of(
                fault,
                "planning accepts it, and every call fails with " + Failures.describe(failure),
                shortest,
                failure));
    }

    private boolean isFirstToFail(RowSearch search) {
        return exploration.declared().contains(search)
                || exploration.searches().stream()
                        .filter(each -> !each.failures().isEmpty())
                        .limit(1)
                        .anyMatch(search::equals);
    }

    private boolean worksOnRowsOfATwin(RowSearch search) {
        return exploration.searches().stream()
                .filter(twin -> twin.types().equals(search.types()))
                .flatMap(twin -> twin.best(1).stream())
                .anyMatch(call -> search.worksOn(call.row()));
    }

    private boolean worksWithConstants(List<Parameter> call) {
        return closest(call, Objects::equals);
    }

    /** Whether a signature that works is related to this one at every position. */
    private boolean closest(List<Parameter> call, BiPredicate<TypeInfo, TypeInfo> related) {
        return working.stream()
                .anyMatch(each -> each.size() == call.size()
                        && IntStream.range(0, call.size())
                                .allMatch(i -> related.test(
                                        each.get(i).type(), call.get(i).type())));
    }

    private static boolean sameShape(TypeInfo a, TypeInfo b) {
        Function<TypeInfo, TypeInfo> shape = type -> HiveTypes.mapLeaves(type, leaf -> TypeInfoFactory.stringTypeInfo);
        return shape.apply(a).equals(shape.apply(b));
    }
}
