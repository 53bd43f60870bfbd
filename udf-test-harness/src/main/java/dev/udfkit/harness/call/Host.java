package dev.udfkit.harness.call;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Plays the part of an engine for one function. */
public final class Host {
    /** Work that calls the function. */
    public interface Action<T> {
        T run() throws Exception;
    }

    /** The sample in hand, and when work on it began by {@link System#nanoTime}. */
    public record Activity(Sample sample, long since) {}

    private final Subject subject;
    private final LongAdder successes = new LongAdder();
    private volatile @Nullable Activity activity;
    private volatile boolean abandoned;
    private volatile boolean outOfMemory;
    private volatile boolean functionsLoader;

    public Host(Subject subject) {
        this.subject = subject;
    }

    public Subject subject() {
        return subject;
    }

    public long successfulCalls() {
        return successes.sum();
    }

    public @Nullable Activity activity() {
        return activity;
    }

    /** Makes the loader of the function the context class loader during each call, as a Hive task does. */
    public void useFunctionsLoader() {
        functionsLoader = true;
    }

    public boolean ranOutOfMemory() {
        return outOfMemory;
    }

    /** Makes all further work end in a {@link CancellationException}. */
    public void abandon() {
        abandoned = true;
    }

    public Trace run(Sample sample, Conditions conditions) {
        return run(sample, conditions, false);
    }

    /** Also reads the arguments back after the last call. */
    public Trace runWatchingArguments(Sample sample, Conditions conditions) {
        return run(sample, conditions, true);
    }

    /** Plans a call and passes no row. */
    public Trace plan(List<Parameter> parameters, Conditions conditions) {
        Sample sample = new Sample(parameters, List.of());
        ObjectInspector[] inspectors = new Arguments(sample, conditions).inspectors();
        Outcome planned = attempt(sample, () -> {
            Instance instance = subject.instance(inspectors, conditions.staged());
            instance.configure();
            return Outcome.of(instance.initialize(inspectors));
        });
        return new Trace(planned.failure(), (ObjectInspector) planned.value(), List.of(), Outcome.NONE, -1);
    }

    /** Runs any work on a sample in the session's thread; what it throws becomes the outcome. */
    public Outcome attempt(Sample sample, Action<Outcome> action) {
        return watched(sample, () -> guarded(action));
    }

    private Trace run(Sample sample, Conditions conditions, boolean watchArguments) {
        Arguments arguments = new Arguments(sample, conditions);
        return watched(sample, () -> {
            Instance instance;
            ObjectInspector result;
            try {
                instance = prepare(sample, arguments, conditions);
                result = instance.initialize(arguments.inspectors());
            } catch (Exception | Error e) {
                return Trace.refused(e);
            }
            List<Outcome> outcomes = new ArrayList<>();
            List<@Nullable Object[]> passed = new ArrayList<>();
            // An exception ends an engine's task, so an instance that has thrown is never called again.
            boolean threw = false;
            for (List<@Nullable Object> row : sample.rows()) {
                if (threw) {
                    try {
                        instance = prepare(sample, arguments, conditions);
                        instance.initialize(arguments.inspectors());
                    } catch (Exception | Error e) {
                        return Trace.refused(e);
                    }
                }
                Instance callee = instance;
                @Nullable Object[] objects = arguments.carry(row);
                passed.add(objects);
                Outcome outcome = guarded(() -> callee.call(objects));
                outcomes.add(outcome);
                threw = !outcome.succeeded() && !(outcome.failure() instanceof UnreadableResult);
            }
            Outcome end = threw ? Outcome.NONE : guarded(instance::finish);
            for (Outcome outcome : outcomes) {
                successes.add(end.succeeded() && outcome.succeeded() ? 1 : 0);
            }
            int changed = -1;
            for (int i = 0; watchArguments && changed < 0 && i < passed.size(); i++) {
                changed = arguments.changed(sample.rows().get(i), passed.get(i));
            }
            Trace trace = new Trace(null, result, outcomes, end, changed);
            if (Failures.causedBy(trace.failure(), OutOfMemoryError.class)) {
                outOfMemory = true;
            }
            return trace;
        });
    }

    /** Takes a new instance through all that comes before its last {@code initialize}. */
    private Instance prepare(Sample sample, Arguments arguments, Conditions conditions) throws Exception {
        Instance instance = subject.instance(arguments.inspectors(), conditions.staged());
        Lifecycle lifecycle = conditions.lifecycle();
        if (lifecycle == Lifecycle.UNCONFIGURED && subject.usesTaskContext()) {
            MapredContext.close();
        }
        if (lifecycle != Lifecycle.DIRECT && lifecycle != Lifecycle.UNCONFIGURED) {
            if (lifecycle != Lifecycle.COPIED_NEW) {
                use(
                        instance,
                        sample.slice(0, lifecycle == Lifecycle.COPIED_USED ? Math.min(1, sample.size()) : 0),
                        conditions);
            }
            instance = lifecycle == Lifecycle.CLONED ? instance.cloned() : instance.shipped();
        }
        if (lifecycle == Lifecycle.WORKER) {
            SessionState.detachSession();
        }
        if (lifecycle != Lifecycle.UNCONFIGURED) {
            instance.configure();
        }
        Conditions.Use earlier = conditions.earlier();
        if (earlier != null) {
            use(instance, earlier.sample(), conditions.in(earlier.form()));
        }
        return instance;
    }

    private static void use(Instance instance, Sample sample, Conditions conditions) throws Exception {
        Arguments arguments = new Arguments(sample, conditions);
        instance.initialize(arguments.inspectors());
        for (List<@Nullable Object> row : sample.rows()) {
            guarded(() -> instance.call(arguments.carry(row)));
        }
    }

    private static Outcome guarded(Action<Outcome> action) {
        try {
            return action.run();
        } catch (Exception | Error e) {
            return Outcome.failed(e);
        }
    }

    private <T> T watched(Sample sample, Supplier<T> work) {
        if (abandoned) {
            throw new CancellationException();
        }
        activity = new Activity(sample, System.nanoTime());
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(functionsLoader ? subject.type().getClassLoader() : outer);
        try {
            Supplier<T> inTask = subject.usesTaskContext() ? () -> HiveSettings.inTask(work) : work;
            return subject.usesSession() ? inSession(inTask) : inTask.get();
        } finally {
            thread.setContextClassLoader(outer);
            activity = null;
        }
    }

    private <T> T inSession(Supplier<T> work) {
        SessionState outer = SessionState.get();

        SessionState.setCurrentSessionState(subject.session());
        try {
            return work.get();
        } finally {
            SessionState.detachSession();
            if (outer != null) {
                SessionState.setCurrentSessionState(outer);
            }
        }
    }
}
