package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** The functions under {@code fixtures/}, compiled once and registered in one engine for all tests. */
final class Fixtures implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("fixtures");
    private final Project project = new Project(folder);
    private final URLClassLoader loader;
    private final Engine engine;
    private final Session session;

    private Fixtures() throws IOException {
        project.build(sources().toArray(Path[]::new));
        loader = project.loader();
        engine = Engine.open(EngineOptions.defaults().withProjectClasses(loader));
        session = engine.openSession();
    }

    static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fixtures"))) {
            return files.sorted().toList();
        }
    }

    Project project() {
        return project;
    }

    Session openSession() {
        return engine.openSession();
    }

    List<String> sql(String script) {
        return session.execute(script).lines();
    }

    /** The one row of a SELECT of expressions. */
    String select(String expressions) {
        List<String> rows = sql("SELECT " + expressions);
        assertThat(rows).hasSize(1);
        return rows.get(0);
    }

    Class<?> load(String simpleName) throws ClassNotFoundException {
        return loader.loadClass("fixtures." + simpleName);
    }

    <T> T create(String simpleName, Class<T> type) throws ReflectiveOperationException {
        return type.cast(load(simpleName).getConstructor().newInstance());
    }

    @Override
    public void close() throws IOException {
        engine.close();
        loader.close();
        FileUtils.deleteDirectory(folder.toFile());
    }

    static final class Resolver implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Fixtures.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Fixtures.class, key -> {
                        try {
                            return new Fixtures();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    });
        }
    }
}
