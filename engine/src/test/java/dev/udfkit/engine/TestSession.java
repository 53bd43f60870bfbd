package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A session on an engine of its own, opened on first use. */
final class TestSession implements AfterEachCallback, AutoCloseable {
    private EngineOptions options = EngineOptions.defaults();
    private Engine engine;
    private Session session;

    TestSession with(UnaryOperator<EngineOptions> change) {
        options = change.apply(options);
        return this;
    }

    /** Lets SQL name the classes of these tests. */
    TestSession seeingTestClasses() {
        return with(options -> options.withProjectClasses(TestSession.class.getClassLoader()));
    }

    Engine engine() {
        if (engine == null) {
            engine = Engine.open(options);
        }
        return engine;
    }

    Session session() {
        if (session == null) {
            session = engine().openSession();
        }
        return session;
    }

    List<String> run(String script) {
        return session().execute(script).lines();
    }

    SqlException failure(String script) {
        return catchThrowableOfType(SqlException.class, () -> {
            throw new AssertionError("Expected a failure, but got " + run(script));
        });
    }

    List<String> stagesOf(String query) {
        Result result = session().execute(query);
        result.drain();
        return result.phases().stream()
                .map(Phase::name)
                .filter(name -> name.startsWith("Stage"))
                .toList();
    }

    void define(String name, Class<?> function) {
        run("CREATE TEMPORARY FUNCTION " + name + " AS '" + function.getName() + "'");
    }

    /** A query for the numbers from 0 up to a count, in the column n. */
    static String numbers(int count) {
        return "(SELECT posexplode(split(space(" + (count - 1) + "), ' ')) AS (n, blank))";
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        if (engine != null) {
            engine.close();
        }
    }
}
