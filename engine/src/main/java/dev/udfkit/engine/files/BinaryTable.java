package dev.udfkit.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/**
 * Parquet, ORC or Avro files as a table. Their own libraries read them, because Hive's readers misread what other tools
 * write: they shift early dates, take microseconds for plain numbers, and fail on a space in a name.
 */
final class BinaryTable implements TableSource {
    @FunctionalInterface
    private interface FileAction {
        void accept(BinaryFile file) throws IOException;
    }

    private final Source source;
    private final Format format;
    private final Map<String, TypeInfo> inFile = new LinkedHashMap<>();
    private final Map<String, TypeInfo> columns = new LinkedHashMap<>();

    BinaryTable(Source source, Format format) {
        this.source = source;
        this.format = format;
    }

    @Override
    public StructTypeInfo scan() throws IOException {
        forEachFile(file -> {
            Map<String, TypeInfo> types = Schemas.byName((StructTypeInfo) file.rowType());
            if (!inFile.isEmpty() && !List.copyOf(types.entrySet()).equals(List.copyOf(inFile.entrySet()))) {
                throw source.error("The files have different schemas: " + inFile + " and " + types + ".");
            }
            inFile.putAll(types);
        });
        Map<String, TypeInfo> given = source.schema();
        for (String name : Schemas.ordered(source, List.copyOf(inFile.keySet()), given)) {
            columns.put(name, given.getOrDefault(name, inFile.get(name)));
        }
        return Schemas.struct(columns);
    }

    @Override
    public void copyTo(TableWriter writer) throws IOException {
        int[] positions = columns.keySet().stream()
                .mapToInt(List.copyOf(inFile.keySet())::indexOf)
                .toArray();
        List<Boolean> isText = columns.values().stream()
                .map(TypeInfoFactory.stringTypeInfo::equals)
                .toList();
        forEachFile(file -> {
            while (file.next() instanceof List<?> row) {
                List<@Nullable Object> values = new ArrayList<>(positions.length);
                for (int i = 0; i < positions.length; i++) {
                    Object value = row.get(positions[i]);
                    values.add(value != null && isText.get(i) ? text(value) : value);
                }
                try {
                    writer.add(values);
                } catch (IllegalArgumentException e) {
                    throw source.error("A row does not fit the columns " + columns + ": " + e.getMessage() + ".");
                }
            }
        });
    }

    /** Some writers do not mark their text as text. */
    private static String text(Object value) throws CharacterCodingException {
        return value instanceof byte[] bytes
                ? UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString()
                : value.toString();
    }

    private void forEachFile(FileAction action) throws IOException {
        for (Path path : source.files()) {
            try (BinaryFile file = open(path)) {
                action.accept(file);
            } catch (SqlException e) {
                throw e;
            } catch (IOException | RuntimeException | NoClassDefFoundError e) {
                throw new SqlException(
                        SqlException.Kind.EXECUTION,
                        path + ": Cannot read this as " + format + ". It may be cut short, of another format, or"
                                + " compressed with a rare codec: " + e,
                        e);
            }
        }
    }

    private BinaryFile open(Path path) throws IOException {
        return switch (format) {
            case PARQUET -> new ParquetRows(source, path);
            case ORC -> new OrcRows(source, path);
            default -> new AvroRows(source, path);
        };
    }
}
