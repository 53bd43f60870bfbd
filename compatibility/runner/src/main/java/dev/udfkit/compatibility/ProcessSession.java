package dev.udfkit.compatibility;

import dev.udfkit.compatibility.host.Table;
import dev.udfkit.compatibility.host.Wire.Message;
import dev.udfkit.engine.Column;
import dev.udfkit.engine.ListResult;
import dev.udfkit.engine.Progress;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import dev.udfkit.engine.Statement;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A session in another JVM. */
final class ProcessSession implements Session {
    private final EngineProcess engine;

    ProcessSession(EngineProcess engine) {
        this.engine = engine;
    }

    @Override
    public Result execute(Statement statement, Progress progress) {
        Table table = send(statement.code());
        List<Column> columns = IntStream.range(0, table.names.size())
                .mapToObj(i -> new Column(table.names.get(i), table.types.get(i)))
                .toList();
        return new ListResult(
                columns, table.lines.stream().map(ProcessSession::cells).toList(), List.of());
    }

    private static List<@Nullable String> cells(String line) {
        List<@Nullable String> cells = new ArrayList<>();
        for (String cell : line.split("\t", -1)) {
            cells.add(cell.equals("NULL") ? null : cell);
        }
        return cells;
    }

    @Override
    public void addFunctions(Path jar) {
        try {
            List<FunctionEntry> functions =
                    FunctionIndex.in(jar).map(FunctionIndex::functions).orElse(List.of());
            send("ADD JAR " + jar.toAbsolutePath().normalize());
            for (FunctionEntry function : functions) {
                for (String name : function.names()) {
                    send(engine.createFunction() + " " + SqlText.identifier(name) + " AS "
                            + SqlText.string(function.className()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Table send(String sql) {
        return engine.request(Message.EXECUTE, sql);
    }

    /** Ends the whole engine, which is the one way that suits them all. */
    @Override
    public void cancel() {
        engine.kill();
    }

    @Override
    public void close() {
        engine.request(Message.CLOSE);
    }
}
