package dev.udfkit.engine.files;

import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlText;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.TypeDescription;

/** Parquet, ORC or Avro files as a table. They state their own schema, and Hive reads them as they are. */
final class BinaryTable {
    private record Definition(String storage, String properties) {}

    private final Source source;
    private final Format format;

    BinaryTable(Source source, Format format) {
        this.source = source;
        this.format = format;
    }

    void create(Session session, Path engineFolder) throws IOException {
        List<Path> files = source.files();
        Definition definition = define(files.get(0));
        try (TableFolder folder = new TableFolder(engineFolder)) {
            for (int i = 0; i < files.size(); i++) {
                if (i > 0 && !define(files.get(i)).equals(definition)) {
                    throw source.error(files.get(0).getFileName() + " and "
                            + files.get(i).getFileName() + " have different schemas.");
                }
                Files.copy(files.get(i), folder.dataFile(i));
            }
            folder.declare(session, source.tableName(), definition.storage(), definition.properties());
        }
    }

    private Definition define(Path file) {
        try {
            if (format == Format.AVRO) {
                return new Definition(
                        "STORED AS AVRO", " TBLPROPERTIES ('avro.schema.literal'=" + SqlText.string(avroSchema(file)) + ")");
            }
            Map<String, TypeInfo> given = source.schema();
            Map<String, TypeInfo> types = format == Format.ORC ? orcColumns(file) : ParquetSchema.columns(source, file);
            Schemas.ordered(source, List.copyOf(types.keySet()), given);
            types.putAll(given);
            return new Definition(Schemas.columnList(Schemas.struct(types)) + " STORED AS " + format, "");
        } catch (SqlException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new SqlException(
                    SqlException.Kind.EXECUTION,
                    file + ": This is not a whole " + format + " file that Hive can read: " + e.getMessage(),
                    e);
        }
    }

    private static String avroSchema(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                DataFileStream<Object> records = new DataFileStream<>(in, new GenericDatumReader<>())) {
            return records.getSchema().toString();
        }
    }

    private Map<String, TypeInfo> orcColumns(Path file) throws IOException {
        Configuration settings = new Configuration(false);
        try (RawLocalFileSystem disk = new RawLocalFileSystem()) {
            disk.initialize(URI.create("file:///"), settings);
            OrcFile.ReaderOptions options = OrcFile.readerOptions(settings).filesystem(disk);
            try (Reader reader = OrcFile.createReader(new org.apache.hadoop.fs.Path(file.toUri()), options)) {
                TypeDescription schema = reader.getSchema();
                if (schema.getCategory() != TypeDescription.Category.STRUCT || schema.getChildren().isEmpty()) {
                    throw source.error("The file is empty, so it has no columns.");
                }
                Map<String, TypeInfo> types = new LinkedHashMap<>();
                for (int i = 0; i < schema.getChildren().size(); i++) {
                    String type = schema.getChildren().get(i).toString().replace("`", "");
                    types.put(
                            schema.getFieldNames().get(i).toLowerCase(Locale.ROOT),
                            TypeInfoUtils.getTypeInfoFromTypeString(type));
                }
                return types;
            }
        }
    }
}
