package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;

/** What the user has said about a function. {@code FunctionContract} fills it in. */
public final class ContractOptions {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(20);

    /** Empty until the user names some; a function is then held to the laws of all. */
    public final Set<Engine> engines = EnumSet.noneOf(Engine.class);

    public final Map<Fault, String> waivers = new EnumMap<>(Fault.class);
    public final List<List<Parameter>> signatures = new ArrayList<>();
    public final List<Sample> samples = new ArrayList<>();
    public final Map<Integer, Arbitrary<?>> generators = new HashMap<>();
    public long seed = Long.getLong("udfkit.seed", 1);
    public Duration callTimeout = DEFAULT_TIMEOUT;
    public @Nullable Duration timeLimit;
    public boolean sideEffectsAllowed;
    public boolean exitAllowed;
    public boolean inRowOrder;

    public Set<Engine> chosenEngines() {
        return engines.isEmpty() ? EnumSet.allOf(Engine.class) : EnumSet.copyOf(engines);
    }
}
