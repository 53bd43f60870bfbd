package dev.udfkit.benchmarks.groups;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs a JUnit class in this JVM, as a build tool does. */
final class JUnitRun {
    private JUnitRun() {}

    static void run(Class<?> tests) {
        var listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(tests))
                                .build(),
                        listener);
        var failures = listener.getSummary().getFailures();
        if (!failures.isEmpty()) {
            throw new IllegalStateException(failures.get(0).getException());
        }
    }
}
