package dev.udfkit.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.Column;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.hive.service.rpc.thrift.TBinaryColumn;
import org.apache.hive.service.rpc.thrift.TBoolColumn;
import org.apache.hive.service.rpc.thrift.TByteColumn;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TDoubleColumn;
import org.apache.hive.service.rpc.thrift.TI16Column;
import org.apache.hive.service.rpc.thrift.TI32Column;
import org.apache.hive.service.rpc.thrift.TI64Column;
import org.apache.hive.service.rpc.thrift.TStringColumn;
import org.jspecify.annotations.Nullable;

/** One column of a batch, as Thrift carries it: a list of values and a bit for each NULL. */
final class WireColumn<T> {
    private static final byte[] PLACEHOLDER = {'0'};

    private final Function<byte[], T> reader;
    private final BiFunction<List<T>, ByteBuffer, TColumn> builder;
    private final List<T> values = new ArrayList<>();
    private final BitSet nulls = new BitSet();

    private WireColumn(Function<byte[], T> reader, BiFunction<List<T>, ByteBuffer, TColumn> builder) {
        this.reader = reader;
        this.builder = builder;
    }

    /** A float goes through its text, as in HiveServer2, so that 0.1 does not arrive as 0.10000000149. */
    static WireColumn<?> of(Column column) {
        return switch (column.type()) {
            case "boolean" -> parsed(Boolean::valueOf, (v, n) -> TColumn.boolVal(new TBoolColumn(v, n)));
            case "tinyint" -> parsed(Byte::valueOf, (v, n) -> TColumn.byteVal(new TByteColumn(v, n)));
            case "smallint" -> parsed(Short::valueOf, (v, n) -> TColumn.i16Val(new TI16Column(v, n)));
            case "int" -> parsed(Integer::valueOf, (v, n) -> TColumn.i32Val(new TI32Column(v, n)));
            case "bigint" -> parsed(Long::valueOf, (v, n) -> TColumn.i64Val(new TI64Column(v, n)));
            case "float", "double" -> parsed(Double::valueOf, (v, n) -> TColumn.doubleVal(new TDoubleColumn(v, n)));
            case "binary" -> new WireColumn<>(ByteBuffer::wrap, (v, n) -> TColumn.binaryVal(new TBinaryColumn(v, n)));
            default -> parsed(text -> text, (v, n) -> TColumn.stringVal(new TStringColumn(v, n)));
        };
    }

    private static <T> WireColumn<T> parsed(
            Function<String, T> parser, BiFunction<List<T>, ByteBuffer, TColumn> builder) {
        return new WireColumn<>(bytes -> parser.apply(new String(bytes, UTF_8)), builder);
    }

    void add(byte @Nullable [] cell) {
        nulls.set(values.size(), cell == null);
        values.add(reader.apply(cell == null ? PLACEHOLDER : cell));
    }

    TColumn build() {
        // Some clients expect a bit for every row, so the trailing zeros stay.
        return builder.apply(values, ByteBuffer.wrap(Arrays.copyOf(nulls.toByteArray(), (values.size() + 7) / 8)));
    }
}
