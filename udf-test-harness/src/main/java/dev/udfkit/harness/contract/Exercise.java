package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Sample;
import java.util.List;
import java.util.stream.Stream;

/**
 * One signature, the conditions in which it works, and samples of it on which every call succeeds.
 *
 * @param ordinary samples of moderate values without NULL
 * @param edgy samples with NULLs, empty values and extremes
 */
record Exercise(Conditions baseline, List<Sample> ordinary, List<Sample> edgy) {
    List<Sample> samples() {
        return Stream.concat(ordinary.stream(), edgy.stream()).toList();
    }
}
