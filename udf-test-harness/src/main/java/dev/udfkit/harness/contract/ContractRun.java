package dev.udfkit.harness.contract;

import dev.udfkit.harness.bytecode.AmbientCalls;
import dev.udfkit.harness.bytecode.ClassFiles;
import dev.udfkit.harness.bytecode.SideEffects;
import dev.udfkit.harness.call.Arguments;
import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Stage;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.law.CodeLaws;
import dev.udfkit.harness.law.Law;
import dev.udfkit.harness.law.Laws;
import dev.udfkit.harness.law.Shrinker;
import dev.udfkit.harness.law.StateLaws;
import dev.udfkit.harness.law.Trial;
import dev.udfkit.harness.law.Verdict;
import dev.udfkit.harness.law.Violation;
import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.SampleCall;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;

/** One check of one function against every law. */
public final class ContractRun {
    private static final Map<Fault, String> NEEDS_ANOTHER_JVM = Map.of(
            Fault.DEFAULT_CHARSET, "checked in the bytecode only; udfkit verify also runs it under another charset",
            Fault.DEFAULT_ZONE_LOCALE,
                    "checked in the bytecode only; udfkit verify also runs it in other zones and locales",
            Fault.DATETIME_CLASS_CHANGE, "checked on Hive 4.1 only; udfkit verify links the jar against each engine");

    private final Subject subject;
    private final ContractOptions options;
    private final Host host;
    private final Verdict verdict = new Verdict();
    private final Set<String> refusedTypes = new ConcurrentSkipListSet<>();
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final Map<Fault, String> notRun = new ConcurrentHashMap<>(NEEDS_ANOTHER_JVM);
    private volatile List<ContractReport.AcceptedSignature> signatures = List.of();
    private volatile List<SampleCall> sampleCalls = List.of();
    private volatile boolean repeatable = true;

    public ContractRun(Subject subject, ContractOptions options) {
        this.subject = subject;
        this.options = options;
        this.host = new Host(subject);
    }

    public ContractReport report() {
        CodeLaws.onBytecode(subject).forEach(verdict::add);
        if (!options.engines.isEmpty()) {
            CodeLaws.onNamedEngines(subject).forEach(verdict::add);
        }
        Optional<Violation> unsafe = unsafe(subject, options);
        unsafe.ifPresent(verdict::add);
        if (unsafe.isEmpty()) {
            try {
                if (!Watchdog.run(List.of(host), options, this::finishesInTime)) {
                    verdict.add(Violation.of(
                            Fault.NOT_EXERCISED,
                            "it is slow, so time ran out before every law was checked",
                            null,
                            null));
                }
            } catch (Watchdog.Hang hang) {
                verdict.add(Violation.of(Fault.HANG, String.valueOf(hang.getMessage()), hang.input, hang));
                notes.add("The checks stopped at the call that hung.");
            }
        }
        if (subject.isWindowOnly()) {
            EnumSet.range(Fault.MODE_CONFUSION, Fault.GROUP_STATE_LEAK)
                    .forEach(fault -> notRun.put(fault, "it runs only over a window"));
        }
        if (host.successfulCalls() == 0) {
            notes.add("No law that needs a call was checked.");
        }
        return new ContractReport(
                subject.type().getName(),
                options.seed,
                options.chosenEngines(),
                verdict.findings(subject, options.chosenEngines(), options.waivers.keySet()),
                signatures,
                List.copyOf(refusedTypes),
                host.successfulCalls(),
                repeatable && !subject.mayVary(),
                sampleCalls,
                Map.copyOf(notRun),
                Map.copyOf(options.waivers),
                List.copyOf(notes));
    }

    /** Why generated input must not be given to a function, if it must not. */
    static Optional<Violation> unsafe(Subject subject, ContractOptions options) {
        if (options.sideEffectsAllowed && options.exitAllowed) {
            return Optional.empty();
        }
        SideEffects effects = new SideEffects(
                ClassFiles.of(subject.type().getClassLoader()),
                subject.type().getName().replace('.', '/'));
        BiFunction<Fault, SideEffects.Reach, Violation> violation =
                (fault, reach) -> Violation.of(fault, "it was not called, since " + reach, null, null)
                        .at(reach.location());
        Optional<SideEffects.Reach> harm = options.sideEffectsAllowed ? Optional.empty() : effects.harm();
        return harm.map(reach -> violation.apply(Fault.NOT_CALLED_UNSAFE, reach))
                .or(() -> (options.exitAllowed ? Optional.<SideEffects.Reach>empty() : effects.exit())
                        .map(reach -> violation.apply(Fault.EXIT_CALLED, reach)));
    }

    /** Results of one function may differ in rounding and in the order of their lists. */
    static Comparison comparison(Subject subject) {
        Comparison lenient = Comparison.EXACT.allowingRounding().inAnyOrder();
        return subject.kind() == Subject.Kind.AGGREGATE ? lenient.within(1e-6) : lenient;
    }

    private boolean finishesInTime() {
        try {
            callAndCheck();
            return true;
        } catch (CancellationException abandoned) {
            return false;
        }
    }

    private void callAndCheck() {
        Exploration exploration = new Exploration(host, options);
        signatures = exploration.searches().stream()
                .filter(search -> !search.resultType().isEmpty())
                .map(search -> new ContractReport.AcceptedSignature(
                        search.signature().stream().map(Parameter::toString).toList(),
                        search.resultType(),
                        search.works()))
                .toList();
        List<Exercise> exercises = exploration.exercises();
        CodeLaws.staticWrites(subject).ifPresent(verdict::add);
        new PlanningFaults(exploration)
                .all().stream()
                        .sorted(Comparator.comparing(this::looksLikeAPartial))
                        .forEach(this::add);
        checkRepetition(exercises);
        List<Sample> uses = exercises.stream()
                .flatMap(exercise -> exercise.ordinary().stream().limit(2))
                .toList();
        exercises.forEach(exercise -> check(exercise, uses));
        sampleCalls = SampleCalls.of(host, exercises);
        if (host.successfulCalls() == 0
                && verdict.findings(subject, options.chosenEngines(), options.waivers.keySet()).stream()
                        .noneMatch(finding -> finding.severity() == Severity.ERROR)) {
            verdict.add(notExercised(exploration));
        }
        noteCrashes(exploration);
    }

    private void checkRepetition(List<Exercise> exercises) {
        boolean hasSource = new AmbientCalls(subject.code()).mayVary();
        Optional<Violation> differs = exercises.stream()
                .flatMap(exercise -> exercise.samples().stream()
                        .flatMap(sample -> apply(StateLaws::repetition, trial(exercise, List.of()), sample).stream()))
                .findFirst();
        repeatable = differs.isEmpty() && !(subject.mayVary() && hasSource);
        if (!repeatable) {
            notes.add("Its results differ from run to run, so the laws looked for crashes and compared no values.");
        }
        // Hive never folds an aggregate, so one that samples at random does no harm.
        differs.filter(violation -> !subject.mayVary())
                .filter(violation ->
                        subject.kind() != Subject.Kind.AGGREGATE || violation.fault() == Fault.STATIC_STATE)
                .ifPresent(verdict::add);
    }

    private void check(Exercise exercise, List<Sample> uses) {
        Trial trial = trial(exercise, uses);
        Subject.Kind kind = subject.kind();
        check(Laws.agreement(kind), trial, exercise.samples());
        check(Laws.probing(subject), trial, exercise.samples());
        check(Laws.regrouping(subject), trial, exercise.ordinary());
        for (Sample first : exercise.ordinary().stream().limit(1).toList()) {
            Laws.costly(kind).forEach(law -> law.check(trial, first).ifPresent(verdict::add));
            CodeLaws.onPlan(host, first, exercise.baseline()).ifPresent(verdict::add);
            if (options.engines.contains(Engine.HIVE_2_3)) {
                CodeLaws.unsizedBuffer(host, first, exercise.baseline()).ifPresent(verdict::add);
            }
        }
        refusedTypes.addAll(trial.refusedTypes());
    }

    private void check(List<Law> laws, Trial trial, List<Sample> samples) {
        for (Law law : laws) {
            samples.forEach(sample -> apply(law, trial, sample).ifPresent(this::add));
        }
    }

    private void add(Violation violation) {
        verdict.add(
                looksLikeAPartial(violation) && !verdict.has(Fault.UNCHECKED_ARGUMENTS)
                        ? violation.blaming(Fault.MODE_CONFUSION)
                        : violation);
    }

    /** An evaluator that guesses its mode from the argument's type misreads rows that have the type of its partial. */
    private boolean looksLikeAPartial(Violation violation) {
        Sample input = violation.input();
        if (subject.kind() != Subject.Kind.AGGREGATE
                || input == null
                || input.width() == 0
                || input.types().get(0) instanceof PrimitiveTypeInfo
                || !Failures.isCrash(violation.cause())
                || violation.fault() == Fault.NULL_VALUE
                || violation.fault() == Fault.EMPTY_GROUP) {
            return false;
        }
        boolean takesPrimitives = signatures.stream()
                .anyMatch(each -> each.called() && each.parameters().stream().noneMatch(type -> type.contains("<")));
        ObjectInspector[] arguments = new Arguments(input, Conditions.of(Form.WRITABLE)).inspectors();
        Outcome partialType = host.attempt(
                input,
                () -> Outcome.of(Stage.start(subject, arguments, Mode.PARTIAL1, arguments)
                        .output()
                        .getTypeName()));
        return takesPrimitives && input.types().get(0).getTypeName().equals(partialType.value());
    }

    private Optional<Violation> apply(Law law, Trial trial, Sample sample) {
        return law.check(trial, sample)
                .map(found -> verdict.knows(found) || found.input() == null
                        ? found
                        : Shrinker.shrink(
                                sample,
                                found,
                                smaller -> RowSearch.worked(trial.expected(smaller))
                                        ? law.check(trial, smaller).filter(found::countsAs)
                                        : Optional.empty()));
    }

    private Trial trial(Exercise exercise, List<Sample> uses) {
        return new Trial(host, exercise.baseline(), comparison(subject), repeatable, options.inRowOrder, uses);
    }

    private static Violation notExercised(Exploration exploration) {
        for (RowSearch search : exploration.searches()) {
            if (!search.failures().isEmpty()) {
                Throwable failure = search.failures().get(0);
                return Violation.of(
                        Fault.NOT_EXERCISED,
                        "every call failed, the first with " + Failures.describe(failure),
                        search.failedCalls().get(0),
                        failure);
            }
        }
        Throwable refusal = exploration.signatures().firstRefusal();
        return Violation.of(
                Fault.NOT_EXERCISED,
                "no argument types were found that it accepts"
                        + (refusal == null ? "" : "; it said " + Failures.describe(refusal)),
                null,
                refusal);
    }

    /** No law says which values a function must handle, but its author will want to know. */
    private void noteCrashes(Exploration exploration) {
        Set<String> origins = new HashSet<>();
        for (RowSearch search : exploration.searches()) {
            for (int i = 0; i < search.failures().size() && search.works(); i++) {
                Throwable failure = search.failures().get(i);
                Sample call = search.failedCalls().get(i);
                if (Failures.isCrash(failure)
                        && !Values.anyPart(call.rows(), Objects::isNull)
                        && origins.add(SignatureSearch.origin(failure))) {
                    notes.add(call + " fails with " + Failures.describe(failure));
                }
            }
        }
    }
}
