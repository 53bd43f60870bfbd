package dev.udfkit.harness;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.contract.Equivalence;
import dev.udfkit.harness.value.Comparison;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.AbstractAssert;
import org.jspecify.annotations.Nullable;

/** What can be asserted of any kind of function before it is given values. */
public abstract class AbstractFunctionAssert<SELF extends AbstractFunctionAssert<SELF>>
        extends AbstractAssert<SELF, Class<?>> {
    final FunctionContract contract;
    Comparison comparison = Comparison.EXACT;

    AbstractFunctionAssert(FunctionContract contract, Class<?> selfType, Subject.Kind kind) {
        super(contract.function(), selfType);
        this.contract = contract;
        if (contract.subject.kind() != kind) {
            throw new IllegalArgumentException(contract.function().getName() + " needs "
                    + switch (contract.subject.kind()) {
                        case SCALAR -> "assertThatFunction, as it is a scalar function";
                        case AGGREGATE -> "assertThatAggregate, as it is an aggregate";
                        case TABLE -> "assertThatTableFunction, as it is a table function";
                    });
        }
    }

    /** Lets numbers, at any depth of a result, differ by this much. */
    public SELF within(double tolerance) {
        comparison = comparison.within(tolerance);
        return myself;
    }

    /** Ignores the order of arrays in a result, and of a table function's rows. */
    public SELF inAnyOrder() {
        comparison = comparison.inAnyOrder();
        return myself;
    }

    /** Leaves out one of the laws that every assertion checks. */
    public SELF waiving(String faultId, String reason) {
        contract.waiving(faultId, reason);
        return myself;
    }

    /** Checks that planning refuses these Hive types with an argument error. */
    public SELF rejectsTypes(String... hiveTypes) {
        Trace trace = plan(hiveTypes);
        Throwable refusal = trace.refusal();
        if (refusal == null || !Failures.isArgumentError(refusal)) {
            throw fail(
                    refusal,
                    "Expected %s to reject %s with an argument error, but it %s",
                    name(),
                    List.of(hiveTypes),
                    refusal == null
                            ? "accepts them, and returns " + trace.resultType()
                            : "fails with " + Failures.describe(refusal));
        }
        return myself;
    }

    /** Checks that planning accepts these Hive types. */
    public SELF acceptsTypes(String... hiveTypes) {
        Throwable refusal = plan(hiveTypes).refusal();
        if (refusal != null) {
            throw fail(
                    refusal,
                    "Expected %s to accept %s, but it says %s",
                    name(),
                    List.of(hiveTypes),
                    Failures.describe(refusal));
        }
        return myself;
    }

    /**
     * Checks that another function gives the same results on generated input, wherever this one succeeds. Start from
     * the function that is being replaced.
     */
    public SELF agreesWith(Class<?> replacement) {
        Subject other = Subject.of(replacement);
        Optional<String> difference = other.kind() == contract.subject.kind()
                ? Equivalence.difference(contract.subject, other, contract.options, comparison.allowingRounding())
                : Optional.of("they are different kinds of function");
        if (difference.isPresent()) {
            throw fail(
                    null,
                    "Expected %s to agree with %s (seed %d), but %s",
                    replacement.getSimpleName(),
                    name(),
                    contract.options.seed,
                    difference.get());
        }
        return myself;
    }

    String name() {
        return actual.getSimpleName();
    }

    private Trace plan(String... hiveTypes) {
        return new Host(contract.subject).plan(FunctionContract.signature(hiveTypes), Conditions.of(Form.WRITABLE));
    }

    AssertionError fail(@Nullable Throwable cause, String message, Object... arguments) {
        AssertionError error = failure(message, arguments);
        if (cause != null) {
            error.initCause(cause);
        }
        return error;
    }

    AssertionError differs(String expected, String found, String call) {
        return failureWithActualExpected(found, expected, "%s%nexpected: %s%n but was: %s", call, expected, found);
    }
}
