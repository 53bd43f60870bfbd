package dev.udfkit.engine.files;

import static java.util.stream.Collectors.joining;

import dev.udfkit.engine.Script;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import dev.udfkit.runtime.PlainValues;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.SequenceFile;

/**
 * Streams rows of Java values into a new table, with no query. The file is Hive's binary row format in a SequenceFile:
 * unlike text it keeps every value apart from every other, and Hive can split and vectorize it.
 */
public final class TableWriter implements Closeable {
    private static final String STORAGE =
            " ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe' STORED AS"
                    + " INPUTFORMAT '" + RowFileInputFormat.class.getName() + "'"
                    + " OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat'";

    private final StructTypeInfo columns;
    private final List<ObjectInspector> inspectors;
    private final Path folder;
    private final FSDataOutputStream stream;
    private final SequenceFile.Writer file;
    private final ByteStream.Output bytes = new ByteStream.Output();
    private final BytesWritable noKey = new BytesWritable();
    private boolean created;

    public TableWriter(Path engineFolder, StructTypeInfo columns) throws IOException {
        this.columns = columns;
        inspectors = columns.getAllStructFieldTypeInfos().stream()
                .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
                .toList();
        folder = Files.createTempDirectory(engineFolder, "table");
        stream = new FSDataOutputStream(
                new BufferedOutputStream(Files.newOutputStream(folder.resolve("rows")), 1 << 16), null);
        file = SequenceFile.createWriter(
                new Configuration(false),
                SequenceFile.Writer.stream(stream),
                SequenceFile.Writer.keyClass(BytesWritable.class),
                SequenceFile.Writer.valueClass(BytesWritable.class),
                SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE));
    }

    /**
     * Adds a list of values by position, or a record or a map by name.
     *
     * @throws IllegalArgumentException if a value does not suit its column
     */
    public void add(Object row) throws IOException {
        List<?> fields = (List<?>) Objects.requireNonNull(PlainValues.write(columns, row));
        bytes.reset();
        try {
            LazyBinarySerDe.serializeStruct(bytes, fields.toArray(), inspectors);
        } catch (SerDeException e) {
            throw new IOException(e);
        }
        file.append(noKey, new BytesWritable(bytes.getData(), bytes.getLength()));
    }

    /** Makes the rows so far a table. It is managed, so that {@code TRUNCATE} works and {@code DROP} frees its space. */
    public void create(Session session, String name) throws IOException {
        file.close();
        stream.close();
        String table =
                Arrays.stream(name.split("\\.", 2)).map(SqlText::identifier).collect(joining("."));
        String location = SqlText.string(new org.apache.hadoop.fs.Path(folder.toUri()).toString());
        String sql = "CREATE TABLE " + table + " " + Schemas.columnList(columns) + STORAGE + " LOCATION " + location;
        session.execute(Script.of("table " + name, sql).statements().get(0)).drain();
        created = true;
    }

    @Override
    public void close() throws IOException {
        try {
            stream.close();
        } finally {
            if (!created) {
                PathUtils.deleteDirectory(folder);
            }
        }
    }
}
