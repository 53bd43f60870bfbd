package dev.udfkit.engine.files;

import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getListTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getMapTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.getUnionTypeInfo;
import static org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory.stringTypeInfo;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** The rows of an Avro file. */
final class AvroRows implements BinaryFile {
    private final Source source;
    private final long size;
    private final DataFileReader<Object> file;
    private final WriterClock clock;
    private final Set<String> enclosingRecords = new HashSet<>();
    private final Decoder<Object> row;

    AvroRows(Source source, Path path) throws IOException {
        this.source = source;
        size = Files.size(path);
        file = new DataFileReader<>(path.toFile(), new GenericDatumReader<>(null, null, new GenericData()));
        try {
            clock = WriterClock.of(
                    file.getMetaString(WriterClock.ZONE_KEY), "false".equals(file.getMetaString("writer.proleptic")));
            Decoder<Object> value = decoder(file.getSchema());
            row = file.getSchema().getType() == Schema.Type.RECORD
                    ? value
                    : Decoder.struct(source, List.of("value"), List.of(value));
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
        if (file.hasNext()) {
            return row.toPlain().apply(file.next());
        }
        // The library takes a file that ends inside a block for a shorter one.
        if (file.previousSync() != size) {
            throw new IOException("it ends inside a block");
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private Decoder<Object> decoder(Schema schema) {
        String meaning = String.valueOf(schema.getProp("logicalType"));
        if (meaning.equals("decimal")) {
            int scale = schema.getObjectProp("scale") instanceof Integer given ? given : 0;
            return Decoder.decimal(
                    (int) schema.getObjectProp("precision"),
                    scale,
                    value -> new BigDecimal(new BigInteger(bytes(value)), scale));
        } else if (meaning.equals("date")) {
            return Decoder.of("date", value -> clock.date((int) value));
        } else if (meaning.matches("(local-timestamp|timestamp|time)-(millis|micros|nanos)")) {
            ChronoUnit unit = ChronoUnit.valueOf(
                    meaning.substring(meaning.lastIndexOf('-') + 1).toUpperCase(Locale.ROOT));
            WriterClock own = meaning.startsWith("local") ? WriterClock.of(null, clock.julian()) : clock;
            return meaning.startsWith("time-")
                    ? Decoder.of(
                            "string",
                            value -> LocalTime.MIDNIGHT
                                    .plus(((Number) value).longValue(), unit)
                                    .format(DateTimeFormatter.ISO_TIME))
                    : Decoder.of("timestamp", value -> own.timestamp(Instant.EPOCH.plus((long) value, unit)));
        }
        return switch (schema.getType()) {
            case BOOLEAN, INT, FLOAT, DOUBLE -> Decoder.of(schema.getType().getName(), value -> value);
            case LONG -> Decoder.of("bigint", value -> value);
            case STRING, ENUM, NULL -> Decoder.of("string", Object::toString);
            case BYTES, FIXED -> Decoder.of("binary", AvroRows::bytes);
            case ARRAY -> array(decoder(schema.getElementType()));
            case MAP -> map(decoder(schema.getValueType()));
            case RECORD -> struct(schema);
            case UNION ->
                union(schema.getTypes().stream()
                        .filter(branch -> !branch.isNullable())
                        .toList());
        };
    }

    private static Decoder<Object> array(Decoder<Object> element) {
        return new Decoder<>(
                getListTypeInfo(element.type()),
                value -> ((Collection<?>) value).stream().map(element::read).toList());
    }

    private static Decoder<Object> map(Decoder<Object> element) {
        return new Decoder<>(getMapTypeInfo(stringTypeInfo, element.type()), value -> {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            ((Map<?, ?>) value).forEach((key, entry) -> map.put(key.toString(), element.read(entry)));
            return map;
        });
    }

    private Decoder<Object> struct(Schema schema) {
        if (!enclosingRecords.add(schema.getFullName())) {
            throw source.error("The record " + schema.getFullName() + " contains itself, which no Hive type can.");
        }
        List<Decoder<Object>> fields = new ArrayList<>();
        for (Schema.Field field : schema.getFields()) {
            fields.add(decoder(field.schema()).from(whole -> ((IndexedRecord) whole).get(field.pos())));
        }
        enclosingRecords.remove(schema.getFullName());
        return Decoder.struct(
                source, schema.getFields().stream().map(Schema.Field::name).toList(), fields);
    }

    private Decoder<Object> union(List<Schema> branches) {
        if (branches.size() <= 1) {
            return decoder(branches.isEmpty() ? Schema.create(Schema.Type.NULL) : branches.get(0));
        }
        Schema union = Schema.createUnion(branches);
        List<Decoder<Object>> decoders = branches.stream().map(this::decoder).toList();
        return new Decoder<>(
                getUnionTypeInfo(decoders.stream().map(Decoder::type).toList()), value -> {
                    int tag = GenericData.get().resolveUnion(union, value);
                    return Arrays.asList(tag, decoders.get(tag).read(value));
                });
    }

    private static byte[] bytes(Object value) {
        if (value instanceof GenericFixed fixed) {
            return fixed.bytes();
        }
        ByteBuffer buffer = (ByteBuffer) value;
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }
}
