package dev.udfkit.engine.files;

import static java.util.stream.Collectors.joining;

import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.file.PathUtils;

/** A new folder for a table's data. Closing deletes it, unless it has become a table. */
final class TableFolder implements Closeable {
    private final Path path;
    private boolean declared;

    TableFolder(Path engineFolder) throws IOException {
        path = Files.createTempDirectory(engineFolder, "table");
    }

    Path dataFile(int number) {
        return path.resolve("part-" + number);
    }

    /** The table is managed, so that {@code TRUNCATE} works and {@code DROP TABLE} frees its space. */
    void declare(Session session, String name, String definition, String properties) {
        String table = Arrays.stream(name.split("\\.", 2)).map(SqlText::identifier).collect(joining("."));
        String location = new org.apache.hadoop.fs.Path(path.toUri()).toString();
        String sql = "CREATE TABLE " + table + " " + definition + " LOCATION " + SqlText.string(location) + properties;
        session.execute(Script.of("table " + name, sql).statements().get(0)).drain();
        declared = true;
    }

    @Override
    public void close() throws IOException {
        if (!declared) {
            PathUtils.deleteDirectory(path);
        }
    }
}
