package dev.udfkit.engine.files;

import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getListTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getMapTypeInfo;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The rows of a Parquet file. */
final class ParquetRows implements BinaryFile {
    private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;

    /** One value of one field of a group. */
    private record At(Group group, int field, int index) {
        Group inner() {
            return group.getGroup(field, index);
        }

        byte[] bytes() {
            return group.getBinary(field, index).getBytes();
        }

        long whole() {
            return isInt32() ? group.getInteger(field, index) : group.getLong(field, index);
        }

        boolean isInt32() {
            return stored() == PrimitiveType.PrimitiveTypeName.INT32;
        }

        BigInteger unscaled() {
            return isInt32() || stored() == PrimitiveType.PrimitiveTypeName.INT64
                    ? BigInteger.valueOf(whole())
                    : new BigInteger(bytes());
        }

        private PrimitiveType.PrimitiveTypeName stored() {
            return group.getType().getType(field).asPrimitiveType().getPrimitiveTypeName();
        }
    }

    private final Source source;
    private final ParquetFileReader file;
    private final FileMetaData footer;
    private final Decoder<Group> row;
    private @Nullable RecordReader<Group> rowGroup;
    private long leftInGroup;

    ParquetRows(Source source, Path path) throws IOException {
        this.source = source;
        file = ParquetFileReader.open(
                new LocalInputFile(path),
                ParquetReadOptions.builder(new PlainParquetConfiguration()).build());
        footer = file.getFileMetaData();
        try {
            row = struct(footer.getSchema());
        } catch (RuntimeException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public TypeInfo rowType() {
        return row.type();
    }

    @Override
    public @Nullable Object next() throws IOException {
        while (rowGroup == null || leftInGroup == 0) {
            PageReadStore pages = file.readNextRowGroup();
            if (pages == null) {
                return null;
            }
            MessageType schema = footer.getSchema();
            leftInGroup = pages.getRowCount();
            rowGroup = new ColumnIOFactory(footer.getCreatedBy())
                    .getColumnIO(schema)
                    .getRecordReader(pages, new GroupRecordConverter(schema));
        }
        leftInGroup--;
        return row.read(rowGroup.read());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private Decoder<Group> struct(GroupType type) {
        List<Decoder<Group>> fields = new ArrayList<>();
        for (int i = 0; i < type.getFieldCount(); i++) {
            fields.add(field(type, i));
        }
        return Decoder.struct(
                source, type.getFields().stream().map(Type::getName).toList(), fields);
    }

    private Decoder<Group> field(GroupType parent, int field) {
        Decoder<At> value = value(parent.getType(field));
        return parent.getType(field).isRepetition(Type.Repetition.REPEATED)
                ? repeated(field, value)
                : value.from(group -> group.getFieldRepetitionCount(field) == 0 ? null : new At(group, field, 0));
    }

    private static Decoder<Group> repeated(int field, Decoder<At> element) {
        return new Decoder<>(getListTypeInfo(element.type()), group -> {
            List<@Nullable Object> elements = new ArrayList<>();
            for (int i = 0; i < group.getFieldRepetitionCount(field); i++) {
                elements.add(element.read(new At(group, field, i)));
            }
            return elements;
        });
    }

    private Decoder<At> value(Type type) {
        if (type.isPrimitive()) {
            return annotated(type.asPrimitiveType());
        }
        GroupType group = type.asGroupType();
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (meaning instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation) {
            Type entry = group.getType(0);
            // The format's rules for the lists of two levels that older writers made.
            boolean isElement = entry.isPrimitive()
                    || entry.asGroupType().getFieldCount() != 1
                    || entry.getName().equals("array")
                    || entry.getName().equals(group.getName() + "_tuple");
            return repeated(
                            0,
                            isElement
                                    ? value(entry)
                                    : field(entry.asGroupType(), 0).from(At::inner))
                    .from(At::inner);
        }
        boolean isMap = meaning instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
                || meaning instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
        return (isMap ? map(group.getType(0).asGroupType()) : struct(group)).from(At::inner);
    }

    private Decoder<Group> map(GroupType entry) {
        Decoder<Group> key = field(entry, 0);
        Decoder<Group> value = field(entry, 1);
        return new Decoder<>(getMapTypeInfo(key.type(), value.type()), group -> {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < group.getFieldRepetitionCount(0); i++) {
                map.put(key.read(group.getGroup(0, i)), value.read(group.getGroup(0, i)));
            }
            return map;
        });
    }

    private Decoder<At> annotated(PrimitiveType type) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        boolean oldSpark = note("org.apache.spark.legacyDateTime") != null;
        return switch (meaning) {
            case LogicalTypeAnnotation.StringLogicalTypeAnnotation _,
                    LogicalTypeAnnotation.EnumLogicalTypeAnnotation _,
                    LogicalTypeAnnotation.JsonLogicalTypeAnnotation _ ->
                Decoder.of("string", at -> at.group.getString(at.field, at.index));
            case LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal ->
                Decoder.decimal(
                        decimal.getPrecision(),
                        decimal.getScale(),
                        at -> new BigDecimal(at.unscaled(), decimal.getScale()));
            case LogicalTypeAnnotation.DateLogicalTypeAnnotation _ -> {
                WriterClock clock = WriterClock.of(null, oldSpark || "false".equals(note("writer.date.proleptic")));
                yield Decoder.of("date", at -> clock.date(at.whole()));
            }
            case LogicalTypeAnnotation.TimestampLogicalTypeAnnotation time -> {
                WriterClock clock =
                        WriterClock.of(time.isAdjustedToUTC() ? note(WriterClock.ZONE_KEY) : null, oldSpark);
                ChronoUnit unit = ChronoUnit.valueOf(time.getUnit().name());
                yield Decoder.of("timestamp", at -> clock.timestamp(Instant.EPOCH.plus(at.whole(), unit)));
            }
            case LogicalTypeAnnotation.TimeLogicalTypeAnnotation time -> {
                ChronoUnit unit = ChronoUnit.valueOf(time.getUnit().name());
                yield Decoder.of(
                        "string",
                        at -> LocalTime.MIDNIGHT.plus(at.whole(), unit).format(DateTimeFormatter.ISO_TIME));
            }
            case LogicalTypeAnnotation.UUIDLogicalTypeAnnotation _ ->
                Decoder.of("string", at -> uuid(ByteBuffer.wrap(at.bytes())));
            case LogicalTypeAnnotation.IntLogicalTypeAnnotation integer ->
                integer(integer.getBitWidth(), integer.isSigned());
            case null, default -> plain(type);
        };
    }

    /** An unsigned type takes the next wider one. */
    private static Decoder<At> integer(int bits, boolean signed) {
        return switch (signed ? bits : 2 * bits) {
            case Byte.SIZE -> Decoder.of("tinyint", At::whole);
            case Short.SIZE -> Decoder.of("smallint", At::whole);
            case Integer.SIZE -> Decoder.of("int", at -> (int) at.whole());
            case Long.SIZE ->
                Decoder.of("bigint", at -> signed ? at.whole() : Integer.toUnsignedLong((int) at.whole()));
            default -> Decoder.decimal(20, 0, at -> new BigDecimal(Long.toUnsignedString(at.whole())));
        };
    }

    private Decoder<At> plain(PrimitiveType type) {
        return switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> Decoder.of("boolean", at -> at.group.getBoolean(at.field, at.index));
            case INT32 -> integer(Integer.SIZE, true);
            case INT64 -> integer(Long.SIZE, true);
            case FLOAT -> Decoder.of("float", at -> at.group.getFloat(at.field, at.index));
            case DOUBLE -> Decoder.of("double", at -> at.group.getDouble(at.field, at.index));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> Decoder.of("binary", At::bytes);
            case INT96 -> {
                String zone = note(WriterClock.ZONE_KEY);
                WriterClock clock = WriterClock.of(zone, zone != null || note("org.apache.spark.legacyINT96") != null);
                yield Decoder.of("timestamp", at -> {
                    NanoTime time = NanoTime.fromBinary(at.group.getInt96(at.field, at.index));
                    return clock.timestamp(Instant.EPOCH
                            .plus(time.getJulianDay() - JULIAN_DAY_OF_EPOCH, ChronoUnit.DAYS)
                            .plusNanos(time.getTimeOfDayNanos()));
                });
            }
        };
    }

    private static String uuid(ByteBuffer bytes) {
        return new UUID(bytes.getLong(), bytes.getLong()).toString();
    }

    private @Nullable String note(String key) {
        return footer.getKeyValueMetaData().get(key);
    }
}
