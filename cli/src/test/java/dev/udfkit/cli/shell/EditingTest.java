package dev.udfkit.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Session;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.EOFError;
import org.jline.reader.History;
import org.jline.reader.Parser.ParseContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** compatibility/clients drives the whole shell on a terminal. */
class EditingTest {
    private static Engine engine;
    private static Session session;

    @BeforeAll
    static void open() {
        engine = Engine.open(EngineOptions.defaults());
        session = engine.openSession();
        session.execute("create table people (surname string, `pay rate` int); create database shop;"
                        + " create table shop.orders (total int)")
                .drain();
    }

    @AfterAll
    static void close() {
        session.close();
        engine.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '"', textBlock = """
            sele|                               = select
            SELE|                               = SELECT
            select * from pe|                   = people
            select * from sh|                   = shop.
            select * from shop.|                = orders
            use s|                              = shop
            select surn| from people            = surname
            select pay| from people             = `pay rate`
            select o.| from shop.orders as o    = total
            select regexp_rep|                  = regexp_replace(
            select 'sele|                       = ""
            """)
    void completes(String typed, String expected) {
        List<Candidate> candidates = new ArrayList<>();
        new SqlCompleter(new Names(session))
                .complete(
                        null,
                        new SqlParser().parse(typed.replace("|", ""), typed.indexOf('|'), ParseContext.COMPLETE),
                        candidates);
        assertThat(String.join(",", candidates.stream().map(Candidate::value).toList()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"select 1", "select ';", "select 1 -- done;", "select 1; select"})
    void waitsForTheSemicolon(String typed) {
        assertThatThrownBy(() -> new SqlParser().parse(typed, typed.length(), ParseContext.ACCEPT_LINE))
                .isInstanceOf(EOFError.class);
    }

    @Test
    void theHistoryLeavesOutSecrets() {
        History history = new PrivateHistory();
        history.add("set fs.s3a.secret.key=abc;");
        history.add("create table t (a int) tblproperties ('hive.sql.dbcp.password' = 'abc');");
        history.add("select password from users;");
        assertThat(history).map(History.Entry::line).containsExactly("select password from users;");
    }
}
