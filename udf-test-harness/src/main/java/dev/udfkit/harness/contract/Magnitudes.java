package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.generate.Vocabulary;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Finds the arguments that are counts or sizes, so that no generated value asks for two billion of anything. */
final class Magnitudes {
    /** Primes, so that trial division runs to its end; each is tried only if the one before cost nothing. */
    private static final long[] STEPS = {37, 307, 20_011, 2_000_003, 199_999_991, 10_000_000_000_037L};

    private static final long NOTABLE_BYTES = 12_000;
    private static final long NOTABLE_NANOS = 2_000_000;
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(long bytes, long nanos) {
        boolean exceeds(Cost usual) {
            return bytes > usual.bytes + NOTABLE_BYTES || nanos > usual.nanos + NOTABLE_NANOS;
        }
    }

    private final Host host;
    private final Conditions conditions;

    Magnitudes(Host host, Conditions conditions) {
        this.host = host;
        this.conditions = conditions;
    }

    /** Whether a call costs more as the values at one position grow, starting from a call that works. */
    boolean costGrows(Sample call, int position) {
        if (call.types().get(position).getTypeName().contains("uniontype<")) {
            // Its tag is a number that cannot grow, so it keeps to small values untested.
            return true;
        }
        Cost usual = cheapest(call, new Cost(0, 0));
        for (long step : STEPS) {
            for (long size : new long[] {step, -step}) {
                TypeInfo type = call.types().get(position);
                Sample scaled = call.converting(
                        position, type, value -> Values.mapLeaves(value, leaf -> scaled(type, leaf, size)));
                if (!scaled.equals(call) && cheapest(scaled, usual).exceeds(usual)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Class loading and compilation inflate one measurement, so a high one is taken again. */
    private Cost cheapest(Sample call, Cost usual) {
        Cost least = new Cost(Long.MAX_VALUE, Long.MAX_VALUE);
        for (int attempt = 0; attempt < 3 && least.exceeds(usual); attempt++) {
            long bytes = THREADS.getCurrentThreadAllocatedBytes();
            long nanos = THREADS.getCurrentThreadCpuTime();
            Throwable failure = host.run(call, conditions).failure();
            // A refusal is free, though its stack trace is not.
            boolean refused = failure != null && !Failures.causedBy(failure, VirtualMachineError.class);
            least = new Cost(
                    Math.min(least.bytes, (THREADS.getCurrentThreadAllocatedBytes() - bytes) / (refused ? 8 : 1)),
                    Math.min(least.nanos, THREADS.getCurrentThreadCpuTime() - nanos));
        }
        return least;
    }

    private static Object scaled(TypeInfo type, Object leaf, long size) {
        int days = (int) Math.max(-700_000, Math.min(size, 2_000_000));
        if (leaf instanceof LocalDate date) {
            return date.plusDays(days);
        }
        if (leaf instanceof LocalDateTime time) {
            return time.plusDays(days);
        }
        if (leaf instanceof String text && text.matches("-?\\d+") && type.equals(TypeInfoFactory.stringTypeInfo)) {
            return Long.toString(size);
        }
        if (!(leaf instanceof Number)) {
            return leaf;
        }
        // The number must fit every leaf that could have held this one.
        List<Optional<Object>> fitted = HiveTypes.leaves(type)
                .filter(each -> Vocabulary.asNumber(each, BigDecimal.ZERO)
                        .filter(leaf.getClass()::isInstance)
                        .isPresent())
                .map(each -> Vocabulary.asNumber(each, BigDecimal.valueOf(size)))
                .toList();
        return fitted.stream().allMatch(Optional::isPresent) ? fitted.get(0).orElseThrow() : leaf;
    }
}
