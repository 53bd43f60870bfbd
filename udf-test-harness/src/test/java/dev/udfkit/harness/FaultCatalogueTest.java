package dev.udfkit.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.harness.contract.FunctionClasses;
import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.specimens.Breaks;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each faulty specimen is caught with its own id and no other, and each sound one passes. */
class FaultCatalogueTest {
    private static final String SPECIMENS = Breaks.class.getPackageName();

    static Stream<Class<?>> faulty() {
        return FunctionClasses.in(SPECIMENS).stream().filter(type -> type.isAnnotationPresent(Breaks.class));
    }

    static Stream<Class<?>> sound() {
        return FunctionClasses.in(SPECIMENS).stream().filter(type -> !type.isAnnotationPresent(Breaks.class));
    }

    @ParameterizedTest
    @MethodSource("faulty")
    void catchesTheFault(Class<?> function) {
        ContractReport report = FunctionContract.of(function).report();

        assertThat(report.failures())
                .as("%s", report)
                .extracting(Finding::fault)
                .containsExactly(function.getAnnotation(Breaks.class).value());
    }

    @ParameterizedTest
    @MethodSource("sound")
    void raisesNoAlarm(Class<?> function) {
        assertThat(FunctionContract.of(function).verify().findings()).isEmpty();
    }

    @Test
    void everyLawHasAFaultyFunctionAndASoundTwin() {
        Set<Fault> laws = EnumSet.range(Fault.ASSUMED_REPRESENTATION, Fault.UDTF_CLOSE_OUTPUT);
        laws.addAll(EnumSet.range(Fault.DATETIME_CLASS_CHANGE, Fault.SIGNATURE_NOT_PORTABLE));

        assertThat(faulty().map(type -> type.getAnnotation(Breaks.class).value()))
                .hasSameElementsAs(laws);
        assertThat(faulty().map(FaultCatalogueTest::twin).toList()).isSubsetOf(sound().toList());
    }

    private static Class<?> twin(Class<?> faulty) {
        Class<?> named = faulty.getAnnotation(Breaks.class).twin();
        return named == Object.class ? faulty.getSuperclass() : named;
    }
}
