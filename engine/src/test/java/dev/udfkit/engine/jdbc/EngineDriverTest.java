package dev.udfkit.engine.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.runtime.Struct;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sqlline.SqlLine;

class EngineDriverTest {
    private static Connection connection;

    @BeforeAll
    static void connect() throws SQLException {
        connection = DriverManager.getConnection("jdbc:udfkit:");
        try (Statement statement = connection.createStatement()) {
            statement.execute("""
                    CREATE DATABASE shop;
                    CREATE TABLE shop.items (id int COMMENT '编号', price decimal(10,2), PRIMARY KEY (id) DISABLE)
                      COMMENT 'For sale' PARTITIONED BY (day string);
                    CREATE TABLE shop.sales (item int, CONSTRAINT sold FOREIGN KEY (item) REFERENCES shop.items(id) DISABLE);
                    CREATE VIEW shop.cheap AS SELECT id FROM shop.items""");
        }
    }

    @AfterAll
    static void disconnect() throws SQLException {
        connection.close();
    }

    private static List<String> read(ResultSet rows, String... labels) throws SQLException {
        try (rows) {
            List<String> lines = new ArrayList<>();
            while (rows.next()) {
                StringJoiner line = new StringJoiner("|");
                for (String label : labels) {
                    line.add(rows.getString(label));
                }
                lines.add(line.toString());
            }
            return lines;
        }
    }

    static Stream<Object> parameters() {
        return Stream.of(
                "it's; \\ \" -- ? ${env:HOME} \n\0 中",
                "",
                true,
                Byte.MIN_VALUE,
                (short) -7,
                Integer.MIN_VALUE,
                Long.MIN_VALUE,
                5L,
                0.1f,
                1e-300,
                Double.NaN,
                new BigDecimal("-12345678901234567890.05"),
                new byte[] {0, -1},
                LocalDate.of(1, 1, 1),
                LocalDateTime.parse("1969-12-31T23:59:59.000000001"),
                Instant.parse("2024-03-10T10:30:00Z"),
                Period.of(-1, -2, 0),
                Duration.parse("-PT49H0.5S"),
                Arrays.asList(1, null),
                Map.of("k", List.of("v")),
                new Struct(List.of("a"), List.of(1)));
    }

    @ParameterizedTest
    @MethodSource
    void parameters(Object value) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT '?', ? -- ?")) {
            statement.setObject(1, value);
            ResultSet rows = statement.executeQuery();
            assertThat(rows.next()).isTrue();
            Class<?> type = value instanceof List ? List.class : value instanceof Map ? Map.class : value.getClass();
            assertThat(rows.getObject(2, type)).isEqualTo(value);
        }
    }

    @Test
    void parametersStayValuesInEveryPlace() throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT 1-? n, ? s LIMIT ?")) {
            statement.setInt(1, -2);
            assertThatThrownBy(statement::executeQuery).hasMessage("Parameter 2 is not set.");
            statement.setNull(2, Types.VARCHAR);
            statement.setLong(3, 5);
            assertThat(read(statement.executeQuery(), "n", "s")).containsExactly("3|null");
            assertThat(statement.getParameterMetaData().getParameterCount()).isEqualTo(3);
        }
    }

    @Test
    void gettersConvertAndNeverWrap() throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(
                        "SELECT 3000000000 big, CAST(NULL AS INT) nothing, TIMESTAMP '2024-01-02 03:04:05' ts, array(1) a")) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.getDouble("BIG")).isEqualTo(3e9);
            assertThatThrownBy(() -> rows.getInt(1)).isInstanceOf(SQLDataException.class);
            assertThat(rows.getInt("nothing")).isZero();
            assertThat(rows.wasNull()).isTrue();
            assertThat(rows.getObject("ts")).isEqualTo(Timestamp.valueOf("2024-01-02 03:04:05"));
            assertThat(rows.getObject("a")).isEqualTo("[1]");
            assertThat(rows.getMetaData().getColumnType(4)).isEqualTo(Types.ARRAY);
            assertThatThrownBy(rows::previous).isInstanceOf(SQLFeatureNotSupportedException.class);
        }
    }

    @Test
    void anOpenResultOutlivesOtherStatements() throws SQLException {
        try (Statement first = connection.createStatement();
                Statement second = connection.createStatement()) {
            first.setMaxRows(3);
            ResultSet rows = first.executeQuery("SELECT explode(array(1, 2, 3, 4)) AS n");
            assertThat(read(second.executeQuery("SELECT 9 n"), "n")).containsExactly("9");
            assertThat(read(rows, "n")).containsExactly("1", "2", "3");
            assertThatThrownBy(rows::next).hasMessage("This ResultSet is closed.");
        }
    }

    @Test
    void batchesInsert() throws SQLException {
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO shop.sales VALUES (?)");
                Statement query = connection.createStatement()) {
            for (int item : new int[] {1, 2}) {
                insert.setInt(1, item);
                insert.addBatch();
            }
            assertThat(insert.executeBatch()).hasSize(2);
            assertThat(read(query.executeQuery("SELECT * FROM shop.sales"), "item"))
                    .containsExactlyInAnyOrder("1", "2");
        }
    }

    @Test
    void aBatchWritesFewFilesAndTheValuesOfSingleInserts() throws SQLException {
        Object[][] rows = {
            {null, null, null, null},
            {"a);", 1L << 53 | 1, new BigDecimal("1.5"), LocalDate.of(1, 1, 1)},
            {"longer ", null, new BigDecimal("-100.0"), null},
            {"", 0.5, new BigDecimal("1.25"), LocalDate.of(2024, 2, 29)}
        };
        try (Connection own = DriverManager.getConnection("jdbc:udfkit:");
                Statement statement = own.createStatement()) {
            statement.execute("CREATE TABLE one (a string, b string, c string, d date); CREATE TABLE many LIKE one");
            try (PreparedStatement one = own.prepareStatement("INSERT INTO one VALUES (?, ?, ?, ?)");
                    PreparedStatement many = own.prepareStatement("insert into many (a, b, c, d) values (?,?,?,?);")) {
                for (Object[] row : rows) {
                    for (int i = 0; i < row.length; i++) {
                        one.setObject(i + 1, row[i]);
                        many.setObject(i + 1, row[i]);
                    }
                    one.executeUpdate();
                    many.addBatch();
                }
                assertThat(many.executeBatch()).hasSize(rows.length);
            }
            String[] columns = {"a", "b", "c", "d"};
            List<String> expected = read(statement.executeQuery("SELECT * FROM one"), columns);
            assertThat(read(statement.executeQuery("SELECT * FROM many"), columns))
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(read(statement.executeQuery("SELECT count(DISTINCT input__file__name) n FROM many"), "n"))
                    .containsExactly("2");
        }
    }

    @Test
    void aBatchStopsAtTheRowThatFails() throws SQLException {
        try (Connection own = DriverManager.getConnection("jdbc:udfkit:");
                Statement statement = own.createStatement();
                PreparedStatement insert = own.prepareStatement("INSERT INTO t VALUES (?)")) {
            statement.execute("CREATE TABLE t (n int CHECK (n > 0) ENABLE)");
            for (int n : new int[] {1, 2, -3, 4}) {
                insert.setInt(1, n);
                insert.addBatch();
            }
            assertThatThrownBy(insert::executeBatch)
                    .isInstanceOfSatisfying(
                            BatchUpdateException.class,
                            failure -> assertThat(failure.getUpdateCounts()).hasSize(2));
            assertThat(read(statement.executeQuery("SELECT n FROM t"), "n")).containsExactlyInAnyOrder("1", "2");
        }
    }

    @Test
    void failuresAndTimeOutsKeepTheConnection() throws SQLException {
        try (Statement statement = connection.createStatement()) {
            assertThatThrownBy(() -> statement.execute("SELECT nope FROM shop.items"))
                    .isInstanceOf(SQLSyntaxErrorException.class)
                    .hasMessageContaining("sql:1:8");
            statement.setQueryTimeout(1);
            assertThatThrownBy(() -> statement.execute("""
                            SELECT max(md5(concat(a.i, b.j))) FROM (SELECT posexplode(split(space(99999), ' ')) AS (i, x)) a
                            LATERAL VIEW posexplode(split(space(99999), ' ')) b AS j, y""")).isInstanceOf(SQLTimeoutException.class);
            statement.setQueryTimeout(0);
            assertThat(read(statement.executeQuery("SELECT 1 n"), "n")).containsExactly("1");
        }
    }

    @Test
    void browsersSeeTheCatalog() throws SQLException {
        DatabaseMetaData meta = connection.getMetaData();
        assertThat(read(meta.getSchemas(), "TABLE_SCHEM")).containsExactly("default", "shop");
        assertThat(read(meta.getTables(null, "SH_P", "%", null), "TABLE_NAME", "TABLE_TYPE", "REMARKS"))
                .containsExactly("items|TABLE|For sale", "sales|TABLE|", "cheap|VIEW|");
        assertThat(read(meta.getTables(null, null, "%e%s", new String[] {"TABLE"}), "TABLE_NAME"))
                .containsExactly("items", "sales");
        assertThat(read(
                        meta.getColumns(null, "shop", "items", null),
                        "COLUMN_NAME",
                        "DATA_TYPE",
                        "DECIMAL_DIGITS",
                        "REMARKS"))
                .containsExactly("id|4|0|编号", "price|3|2|", "day|12|0|");
        assertThat(read(meta.getFunctions(null, null, "concat\\_w%"), "FUNCTION_NAME"))
                .containsExactly("concat_ws");
        assertThat(read(meta.getPrimaryKeys(null, "shop", "items"), "COLUMN_NAME", "KEY_SEQ"))
                .containsExactly("id|1");
        assertThat(read(meta.getExportedKeys(null, "shop", "items"), "FK_NAME", "FKTABLE_NAME", "FKCOLUMN_NAME"))
                .containsExactly("sold|sales|item");
    }

    @Test
    void everyQuestionWithoutArgumentsIsAnswered() throws Exception {
        List<String> names = new ArrayList<>();
        for (Method method : DatabaseMetaData.class.getMethods()) {
            if (method.getParameterCount() == 0) {
                names.add(method.getName());
                assertThat(method.invoke(connection.getMetaData()))
                        .as(method.getName())
                        .isNotNull();
            }
        }
        assertThat(names).containsAll(EngineMetaData.TRUE);
    }

    @Test
    void onlyANameSharesAnEngine() throws SQLException {
        try (Connection first = DriverManager.getConnection("jdbc:udfkit:shared");
                Connection second = DriverManager.getConnection("jdbc:udfkit:shared")) {
            first.createStatement().execute("CREATE DATABASE mine");
            assertThat(read(second.getMetaData().getSchemas(), "TABLE_SCHEM")).containsExactly("default", "mine");
            assertThatThrownBy(() -> DriverManager.getConnection("jdbc:udfkit:shared;hivevar.a=1"))
                    .hasMessageContaining("other settings");
        }
        try (Connection later = DriverManager.getConnection("jdbc:udfkit:shared")) {
            assertThat(read(later.getMetaData().getSchemas(), "TABLE_SCHEM")).containsExactly("default");
        }
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:udfkit:;jars=a.jar"))
                .hasMessageContaining("Cannot read 'jars'");
    }

    @Test
    void sqlLineBrowsesAndQueries(@TempDir Path folder) throws IOException {
        Path people = Files.writeString(folder.resolve("people.csv"), "name,born\nAnn,01/02/2000\n");
        Path script = Files.writeString(folder.resolve("script.sql"), """
                !tables
                !columns people
                !primarykeys people
                !typeinfo
                !dbinfo
                SELECT name, born, ${hivevar:n} FROM people;
                """);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        SqlLine sqlLine = new SqlLine();
        sqlLine.setOutputStream(output);
        sqlLine.setErrorStream(output);
        String url = "jdbc:udfkit:;table.people=" + people + ";table-option.people.date-order=dmy;hivevar.n=7";
        String[] arguments = {
            "-u",
            url,
            "-n",
            "me",
            "-p",
            "x",
            "--outputformat=csv",
            "--historyfile=" + folder.resolve("history"),
            "--run=" + script
        };
        assertThat(sqlLine.begin(arguments, null, false)).as("%s", output).isEqualTo(SqlLine.Status.OK);
        assertThat(output.toString(UTF_8))
                .contains("'default','people','TABLE'", "'people','born','91','DATE'", "'Ann','2000-02-01','7'")
                .doesNotContain("Error");
    }

    @Test
    void queriesAFileWithAParameter(@TempDir Path files) throws IOException, SQLException {
        Path file = Files.writeString(files.resolve("people.csv"), "name,born\nAnn,1990-01-25\nBob,2001-12-03\n");
        try (Connection connection = DriverManager.getConnection("jdbc:udfkit:;table.people=" + file);
                PreparedStatement query = connection.prepareStatement("SELECT name FROM people WHERE born > ?")) {
            query.setObject(1, LocalDate.of(2000, 1, 1));
            ResultSet rows = query.executeQuery();
            assertThat(rows.next()).isTrue();
            assertThat(rows.getString("name")).isEqualTo("Bob");
            assertThat(rows.next()).isFalse();
        }
    }
}
