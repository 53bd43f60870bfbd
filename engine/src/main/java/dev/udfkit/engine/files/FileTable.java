package dev.udfkit.engine.files;

import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A CSV, TSV, JSON Lines, Parquet, ORC or Avro file as a table. The table holds a copy, so no statement can change the
 * file.
 *
 * @param name the table's name, with its database in front if it is not the current one
 * @param options what the file leaves open, such as {@code schema} or {@code date-order}
 */
public record FileTable(String name, Path file, Map<String, String> options) {
    public FileTable(String name, Path file) {
        this(name, file, Map.of());
    }

    /** Creates the table, with its notices on standard error. */
    public void create(Session session, Path engineFolder) {
        create(session, engineFolder, System.err::println);
    }

    /**
     * Creates the table, with its data under a folder that the engine owns.
     *
     * @param notices takes a line for each thing that was assumed of the file
     * @throws SqlException with the line, the cause and the option that settles it, if the file cannot be read one way
     */
    public void create(Session session, Path engineFolder, Consumer<String> notices) {
        Source source = new Source(this, notices);
        try {
            Format format = Format.of(source);
            source.requireOnly(format);
            TableSource table = switch (format) {
                case CSV, TSV -> new CsvTable(source, format);
                case JSONL -> new JsonTable(source);
                case PARQUET, ORC, AVRO -> new BinaryTable(source, format);
            };
            try (TableWriter writer = new TableWriter(engineFolder, table.scan())) {
                table.copyTo(writer);
                writer.create(session, name);
            }
        } catch (AccessDeniedException e) {
            throw source.error("No permission for " + e.getFile() + ".");
        } catch (IOException e) {
            throw source.unreadable(e);
        }
    }
}
