package dev.udfkit.harness.hivebugs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.udfkit.harness.report.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds docs/hive-bugs.md to what Hive does, and the findings of every built-in's contract to that page. It takes
 * minutes, so its name keeps it out of {@code mvn verify}.
 */
class HiveBuiltInsSuite {
    /** A small heap stops a runaway function early. DataSketches has no bounds checks but its assertions. */
    private static final List<String> CONTRACTS_JVM =
            List.of("-Xmx350m", "-ea:org.apache.hive.org.apache.datasketches...");

    static {
        // As on a cluster.
        HiveBuiltInsSuite.class.getClassLoader().setPackageAssertionStatus("org.apache.hadoop", false);
    }

    @TestFactory
    Stream<DynamicTest> everyBugIsReproduced(@TempDir Path scratch) throws IOException {
        return BugPage.read().causes().stream()
                .map(cause -> dynamicTest(cause.title(), () -> {
                    List<String> results = Reproduction.results(cause, scratch);
                    SoftAssertions.assertSoftly(softly -> {
                        for (int i = 0; i < cause.bugs().size(); i++) {
                            BugPage.Bug bug = cause.bugs().get(i);
                            softly.assertThat(results.get(i)).as("%s", bug).isEqualTo(bug.gives());
                        }
                    });
                }));
    }

    @Test
    void everyFindingIsADocumentedBug(@TempDir Path scratch) throws IOException, InterruptedException {
        BugPage page = BugPage.read();
        Map<String, String> found = new TreeMap<>();
        Set<String> faulty = new TreeSet<>();
        List<String> unjudged = new ArrayList<>();
        for (String line : OtherJvm.run(scratch, CONTRACTS_JVM, BuiltInContracts.class)) {
            String[] cells = line.split("\t", -1);
            Fault fault = Fault.withId(cells[0]);
            if (fault == Fault.NOT_EXERCISED || fault == Fault.NOT_CALLED_UNSAFE) {
                unjudged.add(cells[1]);
            } else {
                faulty.add(cells[1]);
                found.put(cells[0] + " " + cells[1], cells[2]);
            }
        }
        Set<String> documented = page.causes().stream()
                .flatMap(cause -> cause.bugs().stream()
                        .flatMap(bug -> cause.faults().stream().map(fault -> fault + " " + bug.function())))
                .collect(Collectors.toSet());

        SoftAssertions.assertSoftly(softly -> {
            softly.assertThat(found.entrySet())
                    .filteredOn(finding -> !documented.contains(finding.getKey()))
                    .isEmpty();
            softly.assertThat(unjudged).hasSameElementsAs(page.unjudged());
        });
        assertThat(faulty)
                .containsAll(page.causes().stream()
                        .flatMap(cause -> cause.bugs().stream().map(BugPage.Bug::function))
                        .toList());
    }
}
