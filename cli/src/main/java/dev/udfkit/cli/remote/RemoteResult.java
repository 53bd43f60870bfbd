package dev.udfkit.cli.remote;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Phase;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.SqlException;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a server's answer. */
final class RemoteResult implements Result {
    private final HiveDriver driver;
    private final ResultSet rows;
    private final Function<SQLException, SqlException> failure;
    private final List<Column> columns = new ArrayList<>();

    RemoteResult(HiveDriver driver, ResultSet rows, Function<SQLException, SqlException> failure) throws SQLException {
        this.driver = driver;
        this.rows = rows;
        this.failure = failure;
        ResultSetMetaData schema = rows.getMetaData();
        for (int i = 1; i <= schema.getColumnCount(); i++) {
            String type = schema.getColumnTypeName(i);
            String qualifiers = switch (type) {
                case "decimal" -> "(" + schema.getPrecision(i) + "," + schema.getScale(i) + ")";
                case "char", "varchar" -> "(" + schema.getPrecision(i) + ")";
                default -> "";
            };
            columns.add(new Column(schema.getColumnName(i), type + qualifiers));
        }
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() {
        try {
            return rows.next() ? new RemoteRow(columns, driver.rawRow(rows)) : null;
        } catch (SQLException e) {
            throw failure.apply(e);
        }
    }

    @Override
    public List<Phase> phases() {
        return List.of();
    }

    @Override
    public void close() {
        try {
            rows.close();
        } catch (SQLException e) {
            // The server frees the operation with the session, and the next statement reports a lost connection.
        }
    }
}
