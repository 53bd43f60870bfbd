package dev.udfkit.harness;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.harness.sql.FileResult;
import dev.udfkit.harness.sql.SqlTestRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * SQL test files as JUnit tests, with the project's functions registered. Running with {@code -Dudfkit.update} writes
 * the real outcomes into the files.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> sql() {
 *     return SqlTestFiles.in("src/test/sql");
 * }
 * }</pre>
 */
public final class SqlTestFiles {
    private SqlTestFiles() {}

    /** One test for each {@code .sql} file at any depth of a folder. */
    public static Stream<DynamicTest> in(String folder) {
        return in(Path.of(folder));
    }

    public static Stream<DynamicTest> in(Path folder) {
        return in(folder, EngineOptions.defaults());
    }

    /** The options hold variables, settings, mapped prefixes and writable folders. */
    public static Stream<DynamicTest> in(Path folder, EngineOptions options) {
        EngineOptions withProject = SqlSession.withProject(options);
        SqlTestRunner runner = new SqlTestRunner(() -> Engine.open(withProject))
                .alsoInTasks(true)
                .update(!System.getProperty("udfkit.update", "false").equals("false"));
        try {
            return SqlTestRunner.find(List.of(folder)).stream()
                    .map(file -> DynamicTest.dynamicTest(
                            (file.equals(folder) ? file : folder.relativize(file)).toString(),
                            file.toUri(),
                            () -> require(runner.run(file))));
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private static void require(FileResult result) {
        if (!result.passed()) {
            throw new AssertionError(String.join("\n\n", result.failures()));
        }
    }
}
