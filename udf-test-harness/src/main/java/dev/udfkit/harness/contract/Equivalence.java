package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.law.Agreement;
import dev.udfkit.harness.law.Shrinker;
import dev.udfkit.harness.law.Trial;
import dev.udfkit.harness.law.Violation;
import dev.udfkit.harness.value.Comparison;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether a function gives the same results as another, on generated input. */
public final class Equivalence {
    private Equivalence() {}

    /** The smallest difference found, in words; empty if there is none. */
    public static Optional<String> difference(
            Subject first, Subject second, ContractOptions options, Comparison comparison) {
        for (Subject subject : List.of(first, second)) {
            Optional<Violation> unsafe = ContractRun.unsafe(subject, options);
            if (unsafe.isPresent()) {
                return Optional.of(
                        subject.type().getSimpleName() + ": " + unsafe.get().evidence());
            }
        }
        Host host = new Host(first);
        Host other = new Host(second);
        try {
            return Watchdog.run(List.of(host, other), options, () -> search(host, other, options, comparison));
        } catch (Watchdog.Hang hang) {
            return Optional.of("for " + hang.input + " there was " + hang.getMessage());
        }
    }

    private static Optional<String> search(Host host, Host other, ContractOptions options, Comparison comparison) {
        Exploration exploration = new Exploration(host, options);
        Set<String> declared = exploration.declared().stream()
                .map(search -> search.signature().toString())
                .collect(Collectors.toSet());
        boolean compared = false;
        for (Exercise exercise : exploration.exercises()) {
            Trial trial = new Trial(host, exercise.baseline(), comparison, true, false, List.of());
            for (Sample sample : exercise.samples()) {
                // A signature that only probing found may be one that the first function accepts by accident.
                if (!declared.contains(sample.parameters().toString())
                        && !other.plan(sample.parameters(), exercise.baseline()).planned()) {
                    continue;
                }
                compared = true;
                Optional<String> difference = Agreement.difference(trial, sample, other);
                if (difference.isPresent()) {
                    return Optional.of(Shrinker.shrink(
                            sample, difference.get(), smaller -> Agreement.difference(trial, smaller, other)));
                }
            }
        }
        return compared ? Optional.empty() : Optional.of("no call was found that both accept");
    }
}
