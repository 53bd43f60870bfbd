package dev.udfkit.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Loads files as the table {@code t} of one engine. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Loading {
    @TempDir
    Path folder;

    Engine engine;
    Session session;
    final List<String> notices = new ArrayList<>();

    @BeforeAll
    void open() {
        engine = Engine.open(EngineOptions.defaults());
        session = engine.openSession();
    }

    @AfterAll
    void close() {
        engine.close();
    }

    String load(String fileName, String text, String... options) throws IOException {
        return load(Files.write(folder.resolve(fileName), text.getBytes(UTF_8)), options);
    }

    /** The columns, then each row with a bar between its values. */
    String load(Path file, String... options) {
        Map<String, String> byKey = new HashMap<>();
        for (String option : options) {
            byKey.put(option.substring(0, option.indexOf('=')), option.substring(option.indexOf('=') + 1));
        }
        session.execute("DROP TABLE IF EXISTS t").drain();
        notices.clear();
        new FileTable("t", file, byKey).create(session, engine.folder(), notices::add);
        Result result = session.execute("SELECT * FROM t");
        String columns = result.columns().stream()
                .map(column -> column.name().substring(2) + " " + column.type())
                .collect(joining(", "));
        return columns
                + result.lines().stream()
                        .map(line -> "\n" + line.replace('\t', '|'))
                        .collect(joining());
    }
}
