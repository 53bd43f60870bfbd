package dev.udfkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The server as Hive's own JDBC driver sees it. */
@ParameterizedClass
@ValueSource(strings = {"binary", "http"})
class ServeTest {
    static final String ENDLESS = "select count(*) from (select 1) t"
            + " lateral view explode(split(space(99999), ' ')) a as x"
            + " lateral view explode(split(space(99999), ' ')) b as y";

    @Parameter
    String transport;

    @TempDir
    Path folder;

    private Serving server;

    private Connection start(Object... options) throws Exception {
        List<Object> all = new ArrayList<>(List.of("--transport", transport));
        all.addAll(List.of(options));
        server = new Serving(all.toArray());
        return server.connect();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    static String numbers(int count) {
        return "select posexplode(split(space(" + (count - 1) + "), ' ')) as (n, blank)";
    }

    private static List<String> query(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.execute(sql) ? column(statement.getResultSet(), 1) : List.of();
        }
    }

    private static List<String> column(ResultSet rows, int index) throws SQLException {
        List<String> values = new ArrayList<>();
        try (rows) {
            while (rows.next()) {
                values.add(rows.getString(index));
            }
        }
        return values;
    }

    private static String log(Statement statement) throws ReflectiveOperationException {
        return statement
                .getClass()
                .getMethod("getQueryLog", boolean.class, int.class)
                .invoke(statement, false, 100)
                .toString();
    }

    @Test
    void demandsThePasswordInTheFileAndDoesNotPrintIt() throws Exception {
        Path file = Files.writeString(folder.resolve("password"), "\uFEFFs3:cr3t\r\nsecond line");
        server = new Serving("--transport", transport, "--password-file", file);
        assertThatThrownBy(() -> server.connect("s3")).isInstanceOf(SQLException.class);
        try (Connection connection = server.connect("s3:cr3t")) {
            assertThat(connection.isValid(0)).isTrue();
        }
        assertThat(server.messages()).contains("//127.0.0.1:").doesNotContain("cr3t");
    }

    @Test
    void sessionsShareTablesAndNothingElse() throws Exception {
        Path init = Files.writeString(folder.resolve("init.sql"), "create table t (a int); set my.x=start;");
        try (Connection first = start("-i", init, "--database", "shop", "--jar", Jars.greeting(folder, "Hi"));
                Connection second = server.connect()) {
            query(first, "set my.x=changed");
            query(first, "create temporary macro twice(x int) 2 * x");
            query(first, "insert into t select twice(2)");

            assertThat(query(second, "select greet(string(a)) from shop.t")).containsExactly("Hi 4");
            assertThat(query(second, "select current_database()")).containsExactly("shop");
            assertThat(query(second, "set my.x")).containsExactly("my.x=start");
            assertThatThrownBy(() -> query(second, "select\n twice(1)"))
                    .hasMessageContaining(":2:2:")
                    .isInstanceOfSatisfying(
                            SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo("42000"));
        }
    }

    @Test
    void aResultOutlivesLaterStatementsAndCanBeReadAgain() throws Exception {
        try (Connection connection = start();
                Statement statement =
                        connection.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY)) {
            statement.setFetchSize(700);
            ResultSet rows = statement.executeQuery(numbers(5000));
            assertThat(rows.next()).isTrue();
            assertThat(query(connection, "select 'between'")).containsExactly("between");
            for (int n = 1; n < 5000; n++) {
                assertThat(rows.next()).isTrue();
                assertThat(rows.getInt("n")).isEqualTo(n);
            }
            assertThat(rows.next()).isFalse();
            rows.beforeFirst();
            assertThat(column(rows, 1)).hasSize(5000).startsWith("0", "1");
        }
    }

    @Test
    void answersMetadataCalls() throws Exception {
        try (Connection connection = start()) {
            query(connection, "create table people (id int, pay decimal(7,2), primary key (id) disable novalidate)");
            query(
                    connection,
                    "create table pets (owner int, foreign key (owner) references people(id) disable novalidate)");
            query(connection, "create view rich as select * from people");
            DatabaseMetaData metadata = connection.getMetaData();

            assertThat(metadata.getDatabaseProductVersion()).isEqualTo("4.1.0");
            assertThat(metadata.getSQLKeywords()).contains("LATERAL");
            assertThat(column(metadata.getCatalogs(), 1)).isEmpty();
            assertThat(column(metadata.getSchemas(), 1)).containsExactly("default");
            assertThat(column(metadata.getTableTypes(), 1)).contains("TABLE", "VIEW");
            assertThat(column(metadata.getTables(null, null, "pe%", null), 3)).containsExactly("people", "pets");
            assertThat(column(metadata.getTables(null, "default", null, new String[] {"VIEW"}), 3))
                    .containsExactly("rich");
            assertThat(column(metadata.getColumns(null, "default", "people", null), 4))
                    .containsExactly("id", "pay");
            assertThat(column(metadata.getFunctions(null, null, "uppe_"), 3)).containsExactly("upper");
            assertThat(column(metadata.getTypeInfo(), 1)).contains("DECIMAL");
            assertThat(column(metadata.getPrimaryKeys(null, "default", "people"), 4))
                    .containsExactly("id");
            assertThat(column(metadata.getCrossReference(null, "default", "people", null, "default", "pets"), 8))
                    .containsExactly("owner");
        }
    }

    @Test
    void logsCancelsAndTimesOut() throws Exception {
        try (Connection connection = start();
                Statement statement = connection.createStatement()) {
            FutureTask<Boolean> running = new FutureTask<>(() -> statement.execute(ENDLESS));
            new Thread(running).start();
            Serving.await(() -> log(statement).contains("tasks finished"));
            statement.cancel();
            assertThatThrownBy(running::get).hasMessageContaining("cancelled");

            statement.setQueryTimeout(1);
            assertThatThrownBy(() -> statement.execute(ENDLESS)).isInstanceOf(SQLTimeoutException.class);

            statement.setQueryTimeout(0);
            assertThat(column(statement.executeQuery("select 'alive'"), 1)).containsExactly("alive");
            assertThat(log(statement)).contains("select 'alive'", "Completed");
        }
    }

    @Test
    void anIdleSessionGivesUpItsPlace() throws Exception {
        Connection idle = start("--max-sessions", 1, "--idle-timeout", 3);
        Serving.await(() -> {
            try (Connection next = server.connect()) {
                return next.isValid(0);
            } catch (SQLException stillFull) {
                return false;
            }
        });
        assertThat(idle.isValid(0)).isFalse();
    }

    @Test
    void garbageCostsOnlyItsConnection() throws Exception {
        try (Connection connection = start()) {
            Random random = new Random(1);
            for (int i = 0; i < 50; i++) {
                byte[] noise = new byte[random.nextInt(300)];
                random.nextBytes(noise);
                send(noise);
            }
            send(new byte[] {1, Byte.MAX_VALUE, -1, -1, -1});
            send("POST /cliservice HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n".getBytes(UTF_8));
            assertThat(query(connection, "select 1")).containsExactly("1");
            server.connect().close();
        }
    }

    private void send(byte[] bytes) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream().write(bytes);
        }
    }
}
