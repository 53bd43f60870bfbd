package dev.udfkit.compatibility.host;

import com.klarna.hiverunner.HiveShell;
import com.klarna.hiverunner.StandaloneHiveRunner;
import com.klarna.hiverunner.annotations.HiveProperties;
import com.klarna.hiverunner.annotations.HiveSQL;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.Test;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.RunWith;

/** HiveRunner, as its users meet it: each session is one JUnit test. */
public final class HiveRunnerHost implements Host {
    private static volatile @Nullable Consumer<Statements> testBody;

    @Override
    public void session(Consumer<Statements> body) {
        testBody = body;
        Result result = JUnitCore.runClasses(OneTest.class);
        if (!result.wasSuccessful()) {
            throw new IllegalStateException(result.getFailures().get(0).getException());
        }
    }

    @RunWith(StandaloneHiveRunner.class)
    public static class OneTest {
        @HiveProperties
        public Map<String, String> settings = HiveSettings.execution();

        @HiveSQL(files = {})
        public @Nullable HiveShell shell;

        @Test
        public void serve() {
            HiveShell started = Objects.requireNonNull(shell);
            Objects.requireNonNull(testBody).accept(sql -> {
                Table table = new Table();
                table.lines.addAll(started.executeQuery(sql));
                return table;
            });
        }
    }
}
