package dev.udfkit.harness;

import dev.udfkit.engine.Engine;
import dev.udfkit.engine.EngineOptions;
import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlText;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.files.FileTable;
import dev.udfkit.engine.files.Schemas;
import dev.udfkit.engine.files.TableWriter;
import dev.udfkit.harness.sql.HiveOnClassPath;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * HiveQL on an engine of its own, with the project's functions registered. A statement that fails throws
 * {@link SqlException}.
 */
public final class SqlSession implements AutoCloseable {
    private record Started(Engine engine, Session session) {}

    private EngineOptions options;
    private @Nullable Started started;
    private boolean closed;

    private SqlSession(EngineOptions options) {
        this.options = options;
    }

    /** For use without {@link SqlTest}; close it. */
    public static SqlSession open() {
        return open(EngineOptions.defaults());
    }

    public static SqlSession open(EngineOptions options) {
        return new SqlSession(withProject(options));
    }

    static EngineOptions withProject(EngineOptions options) {
        HiveOnClassPath.check();
        return options.projectClasses() != null
                ? options
                : options.withProjectClasses(Objects.requireNonNullElse(
                        Thread.currentThread().getContextClassLoader(), SqlSession.class.getClassLoader()));
    }

    /** Sends a prefix such as {@code hdfs://nn/warehouse} to a local folder. Call it before anything else. */
    public SqlSession map(String uriPrefix, Path folder) {
        return reconfigure("map", options.map(uriPrefix, folder));
    }

    /** Lets statements create, change and delete files in a folder. Call it before anything else. */
    public SqlSession allowWrite(Path folder) {
        return reconfigure("allowWrite", options.allowWrite(folder));
    }

    /** Changes a Hive setting. */
    public SqlSession set(String name, Object value) {
        if (started == null) {
            options = options.set(name, value.toString());
        } else {
            session().set(name, value.toString());
        }
        return this;
    }

    /** Gives {@code ${hivevar:name}} its text. */
    public SqlSession variable(String name, Object value) {
        if (started != null) {
            return set("hivevar:" + name, value);
        }
        options = options.variable(name, value.toString());
        return this;
    }

    /** Registers a function that no index lists. */
    public SqlSession function(String name, Class<?> function) {
        return execute(
                "CREATE TEMPORARY FUNCTION " + SqlText.identifier(name) + " AS " + SqlText.string(function.getName()));
    }

    /** A table of records or plain objects of one class, whose fields are its columns. */
    public SqlSession table(String name, Collection<?> records) {
        if (records.isEmpty()) {
            throw new IllegalArgumentException("An empty list does not tell the columns of " + name
                    + ". Use table(name, RecordClass.class, rows).");
        }
        return write(name, columnsOf(records.iterator().next().getClass()), records.stream());
    }

    public SqlSession table(String name, Record first, Record... others) {
        return write(name, columnsOf(first.getClass()), Stream.concat(Stream.of(first), Arrays.stream(others)));
    }

    /** A table of records, which may be empty. */
    public <R> SqlSession table(String name, Class<R> type, Collection<? extends R> records) {
        return write(name, columnsOf(type), records.stream());
    }

    /** A table of inline rows: {@code table("t", "id int, name string", row(1, "Ann"), row(2, null))}. */
    public SqlSession table(String name, String columns, List<?>... rows) {
        return table(name, columns, Arrays.stream(rows));
    }

    /** A table of any size, whose rows are lists by position, or records or maps by name. */
    public SqlSession table(String name, String columns, Stream<?> rows) {
        return write(name, Schemas.parse(columns), rows);
    }

    /** A copy of a CSV, TSV, JSON Lines, Parquet, ORC or Avro file. */
    public SqlSession table(String name, Path file) {
        return table(name, file, Map.of());
    }

    /** A copy of a file, with table options such as {@code schema} or {@code date-order}. */
    public SqlSession table(String name, Path file, Map<String, String> tableOptions) {
        new FileTable(name, file, tableOptions)
                .create(session(), start().engine().folder());
        return this;
    }

    /** Runs statements for their effect. */
    public SqlSession execute(String sql) {
        query(sql);
        return this;
    }

    /** Runs statements, and returns the result of the last. */
    public SqlResult query(String sql) {
        return run(Script.of("sql", sql));
    }

    /** Runs a script file, and returns the result of its last statement. */
    public SqlResult script(Path file) {
        return script(file, Map.of());
    }

    /** Sets {@linkplain #variable variables}, which stay set, and runs a script file. */
    public SqlResult script(Path file, Map<String, ?> variables) {
        variables.forEach(this::variable);
        try {
            return run(Script.read(file));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the script " + file.toAbsolutePath(), e);
        }
    }

    /** The engine's own session, for streaming a large result. */
    public Session session() {
        return start().session();
    }

    @Override
    public void close() {
        closed = true;
        if (started != null) {
            started.engine().close();
            started = null;
        }
    }

    private SqlResult run(Script script) {
        SqlResult last = SqlResult.NONE;
        for (Statement statement : script.statements()) {
            last = SqlResult.of(session(), statement);
        }
        return last;
    }

    private SqlSession write(String name, StructTypeInfo columns, Stream<?> rows) {
        try (TableWriter writer = new TableWriter(start().engine().folder(), columns)) {
            Iterator<?> remaining = rows.iterator();
            for (long number = 1; remaining.hasNext(); number++) {
                Object row = remaining.next();
                try {
                    writer.add(Objects.requireNonNull(Values.plain(row), "a row cannot be null"));
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException(
                            "Row " + number + " of " + name + ", " + row + ": " + e.getMessage(), e);
                }
            }
            writer.create(session(), name);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static StructTypeInfo columnsOf(Class<?> type) {
        if (!Collection.class.isAssignableFrom(type) && HiveTypes.of(type) instanceof StructTypeInfo columns) {
            return columns;
        }
        throw new IllegalArgumentException("A " + type.getSimpleName() + " does not name its columns. Use records, or"
                + " table(name, \"id int, name string\", rows).");
    }

    private SqlSession reconfigure(String method, EngineOptions changed) {
        if (started != null) {
            throw new IllegalStateException("Call " + method + " before the session's first table or statement.");
        }
        options = changed;
        return this;
    }

    private Started start() {
        if (closed) {
            throw new IllegalStateException("This SqlSession is closed.");
        }
        if (started == null) {
            Engine engine = Engine.open(options);
            try {
                started = new Started(engine, engine.openSession());
            } catch (RuntimeException e) {
                engine.close();
                throw e;
            }
        }
        return started;
    }
}
