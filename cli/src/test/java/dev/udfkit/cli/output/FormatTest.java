package dev.udfkit.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Session;
import java.io.IOException;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static String print(Format format, String sql) throws IOException {
        try (Engine engine = Engine.open(EngineOptions.defaults());
                Session session = engine.openSession()) {
            StringWriter out = new StringWriter();
            format.write(session.execute(sql), out, false);
            return out.toString();
        }
    }

    @Test
    void aTableAlignsWideTextAndSpellsOutControlCharacters() throws IOException {
        assertThat(print(Format.TABLE, "select stack(3, '中文', 1, 'a\\n\\u001b', 200, null, null) as (text, n)"))
                .isEqualTo("""
                        +-----------+------+
                        | text      |    n |
                        +-----------+------+
                        | 中文      |    1 |
                        | a\\n\\u001b |  200 |
                        | NULL      | NULL |
                        +-----------+------+
                        """);
    }

    @Test
    void aTableRepeatsItsHeaderWhenLaterRowsAreWider() throws IOException {
        assertThat(print(Format.TABLE, "select posexplode(split(space(1000), ' ')) as (n, s)"))
                .endsWith("| 999 |   |\n+------+---+\n|    n | s |\n+------+---+\n| 1000 |   |\n+------+---+\n");
    }

    @Test
    void csvKeepsFormulasAsTextAndNumbersAsNumbers() throws IOException {
        assertThat(print(
                        Format.CSV,
                        "select '=1+1' `@a`, ' -x' b, -5 c, 'a,\"b\"\\n' d, '' e, cast(null as string) f, 'x;=1' g"))
                .isEqualTo("'@a,b,c,d,e,f,g\n'=1+1,' -x,-5,\"a,\"\"b\"\"\n\",\"\",,\"x;=1\"\n");
    }

    @Test
    void jsonIsTypedAtEveryDepth() throws IOException {
        assertThat(print(
                        Format.JSON,
                        "select 9007199254740993L a, 0.00000001BD b, double('NaN') c, unhex('ff') d, null e,"
                                + " map(1, named_struct('at', timestamp '2024-01-02 03:04:00', 'ok', true)) f"))
                .isEqualTo("{\"a\":9007199254740993,\"b\":0.00000001,\"c\":\"NaN\",\"d\":\"/w==\",\"e\":null,"
                        + "\"f\":{\"1\":{\"at\":\"2024-01-02 03:04:00\",\"ok\":true}}}\n");
    }

    @Test
    void namesKeepTheirAliasOnlyWhereTheyClash() throws IOException {
        assertThat(print(Format.CSV, "select * from (select 1 id, 2 x) a cross join (select 3 id) b"))
                .isEqualTo("a.id,x,b.id\n1,2,3\n");
    }
}
