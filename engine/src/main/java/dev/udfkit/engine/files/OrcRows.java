package dev.udfkit.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getListTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getMapTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getUnionTypeInfo;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.UnionColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.jspecify.annotations.Nullable;

/** The rows of an ORC file. */
final class OrcRows implements BinaryFile {
    /** One value of a vector. */
    private record At(ColumnVector vector, int index) {
        /** Null for NULL. */
        static @Nullable At of(ColumnVector vector, long position) {
            int index = vector.isRepeating ? 0 : (int) position;
            return !vector.noNulls && vector.isNull[index] ? null : new At(vector, index);
        }

        long whole() {
            return ((LongColumnVector) vector).vector[index];
        }

        double real() {
            return ((DoubleColumnVector) vector).vector[index];
        }

        byte[] bytes() {
            BytesColumnVector bytes = (BytesColumnVector) vector;
            int start = bytes.start[index];
            return bytes.length[index] == 0
                    ? new byte[0]
                    : Arrays.copyOfRange(bytes.vector[index], start, start + bytes.length[index]);
        }

        LocalDateTime time() {
            TimestampColumnVector times = (TimestampColumnVector) vector;
            return LocalDateTime.ofEpochSecond(
                    Math.floorDiv(times.time[index], 1000), times.nanos[index], ZoneOffset.UTC);
        }
    }

    private final Source source;
    private final Decoder<At> row;
    private final VectorizedRowBatch batch;
    private final StructColumnVector columns;
    private final Reader file;
    private final RecordReader batches;
    private int next;

    OrcRows(Source source, Path path) throws IOException {
        this.source = source;
        Configuration settings = new Configuration(false);
        try (Reader footer = open(path, settings)) {
            // Only the Java writer ever used the Julian calendar, and the others do not state theirs.
            OrcConf.PROLEPTIC_GREGORIAN_DEFAULT.setBoolean(
                    settings,
                    footer.getWriterVersion().getWriterImplementation() != OrcFile.WriterImplementation.ORC_JAVA);
            TypeDescription schema = footer.getSchema();
            row = struct(
                    schema.getCategory() == TypeDescription.Category.STRUCT
                            ? schema
                            : TypeDescription.createStruct().addField("value", schema.clone()));
            batch = schema.createRowBatch();
        }
        columns = new StructColumnVector(batch.getMaxSize(), batch.cols);
        file = open(path, settings);
        batches = file.rows();
    }

    private static Reader open(Path path, Configuration settings) throws IOException {
        RawLocalFileSystem disk = new RawLocalFileSystem();
        disk.initialize(URI.create("file:///"), settings);
        return OrcFile.createReader(
                new org.apache.hadoop.fs.Path(path.toUri()),
                OrcFile.readerOptions(settings)
                        .filesystem(disk)
                        .useUTCTimestamp(true)
                        .convertToProlepticGregorian(true));
    }

    @Override
    public TypeInfo rowType() {
        return row.type();
    }

    @Override
    public @Nullable Object next() throws IOException {
        if (next == batch.size) {
            next = 0;
            if (!batches.nextBatch(batch)) {
                return null;
            }
        }
        return row.read(new At(columns, next++));
    }

    @Override
    public void close() throws IOException {
        try (file) {
            batches.close();
        }
    }

    private Decoder<At> decoder(TypeDescription type) {
        List<TypeDescription> parts = type.getChildren();
        return switch (type.getCategory()) {
            case BOOLEAN -> Decoder.of("boolean", at -> at.whole() != 0);
            case BYTE, SHORT, INT, LONG -> Decoder.of(type.toString(), At::whole);
            case FLOAT, DOUBLE -> Decoder.of(type.toString(), At::real);
            case STRING, CHAR, VARCHAR -> Decoder.of(type.toString(), at -> new String(at.bytes(), UTF_8));
            case BINARY -> Decoder.of("binary", At::bytes);
            case DATE -> Decoder.of("date", at -> LocalDate.ofEpochDay(at.whole()));
            case TIMESTAMP, TIMESTAMP_INSTANT -> Decoder.of("timestamp", At::time);
            case DECIMAL ->
                Decoder.decimal(
                        type.getPrecision(),
                        type.getScale(),
                        at -> ((DecimalColumnVector) at.vector)
                                .vector[at.index]
                                .getHiveDecimal()
                                .bigDecimalValue());
            case LIST -> list(decoder(parts.get(0)));
            case MAP -> map(decoder(parts.get(0)), decoder(parts.get(1)));
            case STRUCT -> struct(type);
            case UNION -> union(parts.stream().map(this::decoder).toList());
        };
    }

    private static Decoder<At> list(Decoder<At> element) {
        return new Decoder<>(getListTypeInfo(element.type()), at -> {
            ListColumnVector lists = (ListColumnVector) at.vector;
            List<@Nullable Object> list = new ArrayList<>();
            for (long i = 0; i < lists.lengths[at.index]; i++) {
                list.add(element.read(At.of(lists.child, lists.offsets[at.index] + i)));
            }
            return list;
        });
    }

    private static Decoder<At> map(Decoder<At> key, Decoder<At> value) {
        return new Decoder<>(getMapTypeInfo(key.type(), value.type()), at -> {
            MapColumnVector maps = (MapColumnVector) at.vector;
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (long i = 0; i < maps.lengths[at.index]; i++) {
                long entry = maps.offsets[at.index] + i;
                map.put(key.read(At.of(maps.keys, entry)), value.read(At.of(maps.values, entry)));
            }
            return map;
        });
    }

    private Decoder<At> struct(TypeDescription type) {
        List<Decoder<At>> fields = new ArrayList<>();
        for (TypeDescription field : type.getChildren()) {
            int position = fields.size();
            fields.add(decoder(field).from(at -> At.of(((StructColumnVector) at.vector).fields[position], at.index)));
        }
        return Decoder.struct(source, type.getFieldNames(), fields);
    }

    private static Decoder<At> union(List<Decoder<At>> branches) {
        return new Decoder<>(
                getUnionTypeInfo(branches.stream().map(Decoder::type).toList()), at -> {
                    UnionColumnVector unions = (UnionColumnVector) at.vector;
                    int tag = unions.tags[at.index];
                    return Arrays.asList(tag, branches.get(tag).read(At.of(unions.fields[tag], at.index)));
                });
    }
}
