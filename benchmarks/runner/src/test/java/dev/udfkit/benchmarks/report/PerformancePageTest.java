package dev.udfkit.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PerformancePageTest {
    private static final GroupResult GROUP = new GroupResult(
            "g",
            "Title",
            "a machine",
            1,
            List.of(
                    Figure.ofTimes(
                            "a < b",
                            List.of(
                                    new Measure("udfkit", List.of(1.0, 2.0, 3.0)),
                                    Measure.of("slow", 50),
                                    Measure.of("fast", 6)),
                            4),
                    Figure.atMost("Allocation", "bytes", Measure.of("udfkit", 0), 0)));

    @Test
    void replacesTheFiguresAndKeepsTheRest(@TempDir Path folder) throws Exception {
        Path page = Files.writeString(
                folder.resolve("performance.md"),
                "top\n<!-- benchmarks/run writes from here -->\nstale\n<!-- to here -->\nend\n");

        PerformancePage.write(page, List.of(GROUP), List.of(GROUP));

        assertThat(Files.readString(page))
                .startsWith("top\n")
                .endsWith("end\n")
                .doesNotContain("stale")
                .contains("| a < b | 2 ms | slow 50 ms, fast 6 ms | **3** (2.4 to 4) | 4, **missed** |")
                .contains("| Allocation | 0 bytes |  |  | at most 0, met |");
        var chart = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("performance.svg").toFile());
        assertThat(chart.getDocumentElement().getTextContent()).contains("a < b", "3×");
    }

    @Test
    void figuresWithColumnsMakeAGrid() {
        List<Measure> tenth = List.of(Measure.of("a tenth", 2));
        List<Figure> cells = List.of(
                new Figure("Job", "s", Measure.of("udfkit", 20), tenth, 0.1, "JDBC"),
                new Figure("Job", "MB", Measure.of("udfkit", 3), tenth, 0.1, "JDBC"),
                new Figure("Job", "s", Measure.of("udfkit", 21), tenth, 0.1, "Maven"),
                new Figure("Other", "s", Measure.of("udfkit", 4), tenth, 0.1, "Maven"));

        assertThat(MarkdownTable.of(new GroupResult("g", "Title", "a machine", 1, cells)))
                .endsWith("""
                        | In s | JDBC | Maven |
                        |---|--:|--:|
                        | Job | 2 → 20 | 2 → 21, **missed** |
                        | Other |  | 2 → 4 |

                        | In MB | JDBC |
                        |---|--:|
                        | Job | 2 → 3 |
                        """);
    }

    @Test
    void savedResultsReadBack() throws IOException {
        ObjectMapper json = new ObjectMapper();

        assertThat(json.readValue(json.writeValueAsString(GROUP), GroupResult.class))
                .isEqualTo(GROUP);
    }
}
