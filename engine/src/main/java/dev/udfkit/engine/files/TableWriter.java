package dev.udfkit.engine.files;

import dev.udfkit.engine.Session;
import dev.udfkit.runtime.PlainValues;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
            " ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe' STORED AS SEQUENCEFILE";

    private final StructTypeInfo columns;
    private final List<ObjectInspector> inspectors;
    private final TableFolder folder;
    private final FSDataOutputStream stream;
    private final SequenceFile.Writer file;
    private final ByteStream.Output bytes = new ByteStream.Output();
    private final BytesWritable noKey = new BytesWritable();

    public TableWriter(Path engineFolder, StructTypeInfo columns) throws IOException {
        this.columns = columns;
        inspectors = columns.getAllStructFieldTypeInfos().stream()
                .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
                .toList();
        folder = new TableFolder(engineFolder);
        stream = new FSDataOutputStream(new BufferedOutputStream(Files.newOutputStream(folder.dataFile(0))), null);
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

    /** Makes the rows so far a table. */
    public void create(Session session, String name) throws IOException {
        file.close();
        stream.close();
        folder.declare(session, name, Schemas.columnList(columns) + STORAGE, "");
    }

    @Override
    public void close() throws IOException {
        try (folder) {
            stream.close();
        }
    }
}
