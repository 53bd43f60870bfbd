package dev.udfkit.harness;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import dev.udfkit.harness.sql.Fetches;
import dev.udfkit.harness.sql.RecordMapper;
import dev.udfkit.harness.sql.RowTable;
import dev.udfkit.runtime.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a query, as plain Java values. */
public final class SqlResult {
    static final SqlResult NONE = new SqlResult(List.of());

    private final List<Column> columns;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private boolean fetched;
    private @Nullable SqlResult inTask;

    private SqlResult(List<Column> columns) {
        this.columns = columns;
    }

    /** A query that Hive only fetched runs a second time, in a task. */
    static SqlResult of(Session session, Statement statement) {
        SqlResult result = read(session, statement);
        if (result.fetched) {
            try {
                SqlResult again = Fetches.inTask(session, () -> read(session, statement));
                boolean lostByHive = !again.lines.equals(result.lines) && Fetches.agree(result.lines, again.lines);
                result.inTask = lostByHive ? null : again;
            } catch (SqlException e) {
                throw new SqlException(e.kind(), e.getMessage() + "\n" + Fetches.ONLY_IN_TASK, e.getCause());
            }
        }
        return result;
    }

    private static SqlResult read(Session session, Statement statement) {
        try (Result stream = session.execute(statement)) {
            SqlResult result = new SqlResult(stream.columns());
            for (Row row = stream.next(); row != null; row = stream.next()) {
                result.rows.add(row.values());
                result.lines.add(row.text());
            }
            result.fetched = Fetches.wasFetch(statement, stream);
            return result;
        }
    }

    /** The names, without the table alias that Hive puts in front of some. */
    public List<String> columnNames() {
        return columns.stream()
                .map(column -> column.name().substring(column.name().lastIndexOf('.') + 1))
                .toList();
    }

    /** Hive's type strings. */
    public List<String> columnTypes() {
        return columns.stream().map(Column::type).toList();
    }

    /** NULL is null, an array a list, and a struct a {@link Struct}. */
    public List<List<@Nullable Object>> rows() {
        return Collections.unmodifiableList(onCluster().rows);
    }

    /** The rows as the Hive CLI prints them. */
    public List<String> lines() {
        return Collections.unmodifiableList(onCluster().lines);
    }

    /** Each row as a record, whose fields take the columns of their names; or the only column as any other class. */
    public <R> List<R> as(Class<R> type) {
        List<String> names = columnNames();
        if (!type.isRecord() && names.size() != 1) {
            throw new IllegalArgumentException("The columns " + names + " need a record, not " + type.getSimpleName());
        }
        List<R> mapped = new ArrayList<>();
        for (List<@Nullable Object> row : rows()) {
            Object value = type.isRecord() ? new Struct(names, row) : row.get(0);
            @SuppressWarnings("unchecked") // The mapper checked it; Class.cast would refuse a box for int.class.
            R element = (R) RecordMapper.map(value, type, names.get(0));
            mapped.add(element);
        }
        return mapped;
    }

    /** The value of a result with one row and one column. */
    public @Nullable Object value() {
        if (rows().size() != 1 || columns.size() != 1) {
            throw new IllegalStateException("Expected one value, but the result is" + this);
        }
        return rows().get(0).get(0);
    }

    /** The rows of each way in which the query ran: first as Hive chose, then in a task if that was a fetch. */
    List<List<List<@Nullable Object>>> runs() {
        return inTask == null ? List.of(rows) : List.of(rows, inTask.rows);
    }

    private SqlResult onCluster() {
        return inTask == null ? this : inTask;
    }

    @Override
    public String toString() {
        return new RowTable(columnNames()).add("", rows()).toString();
    }
}
