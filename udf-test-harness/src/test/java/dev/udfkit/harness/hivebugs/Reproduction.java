package dev.udfkit.harness.hivebugs;

import dev.udfkit.engine.internals.Embedding;
import dev.udfkit.harness.SqlSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs the reproductions of one cause. Nothing of the contracts takes part. */
final class Reproduction {
    private Reproduction() {}

    /** What each bug gives, in the page's order. */
    static List<String> results(BugPage.Cause cause, Path scratch) throws IOException, InterruptedException {
        return cause.jvmOptions().isEmpty()
                ? inThisJvm(cause)
                : OtherJvm.run(scratch, cause.jvmOptions(), Reproduction.class, cause.title());
    }

    /** Takes the file for the results, and the title of a cause. */
    public static void main(String[] arguments) throws IOException {
        for (BugPage.Cause cause : BugPage.read().causes()) {
            if (cause.title().equals(arguments[1])) {
                Files.write(Path.of(arguments[0]), inThisJvm(cause));
            }
        }
    }

    private static List<String> inThisJvm(BugPage.Cause cause) {
        if (cause.bugs().get(0).query().isEmpty()) {
            Embedding.prepare();
            return cause.bugs().stream()
                    .map(bug -> outcome(() -> HiveBugsInJava.reproduce(bug.function())))
                    .toList();
        }
        try (SqlSession sql = SqlSession.open()) {
            sql.execute(cause.setUp());
            return cause.bugs().stream()
                    .map(bug -> outcome(() ->
                            String.join(" / ", sql.query(bug.query()).lines()).replace("\t", ", ")))
                    .toList();
        }
    }

    /** The result, or the class of the first thing that was thrown. */
    private static String outcome(Callable<?> call) {
        try {
            return String.valueOf(call.call());
        } catch (Exception | OutOfMemoryError thrown) {
            Throwable root = thrown;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            return root.getClass().getSimpleName();
        }
    }
}
