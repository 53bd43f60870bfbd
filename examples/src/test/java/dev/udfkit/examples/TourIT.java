package dev.udfkit.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TourIT {
    @Test
    void printsTheToursResults() throws IOException {
        List<String> lines = new ArrayList<>();
        try (Engine engine = Engine.open();
                Session session = engine.openSession()) {
            Script.read(Path.of("examples/tour.sql"))
                    .statements()
                    .forEach(
                            statement -> lines.addAll(session.execute(statement).lines()));
        }

        assertThat(lines)
                .containsExactlyElementsOf(Files.readAllLines(Path.of("examples/src/test/resources/tour.txt")));
    }
}
