package dev.udfkit.engine.internals;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.orc.impl.InStream;
import org.apache.orc.impl.RunLengthIntegerReaderV2;

/**
 * ORC hands over its integers one call at a time, and unpacks them eight at a time. Numbers, dates and the strings of a
 * dictionary all pass this way, and it costs more than most functions do. Here they move a whole run at a time.
 */
public final class OrcIntegers {
    /** What ORC leaves in the place of a NULL, so that a division by it is harmless. */
    private static final int FOR_NULL = 1;

    /** Apart, since naming a class of ORC loads it, which must wait until it has been changed. */
    private static final class Handles {
        static final VarHandle RUN = field("literals", long[].class);
        static final VarHandle RUN_LENGTH = field("numLiterals", int.class);
        static final VarHandle USED = field("used", int.class);
        static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
        static final ThreadLocal<byte[]> PACKED = ThreadLocal.withInitial(() -> new byte[Long.BYTES * 513]);

        private static VarHandle field(String name, Class<?> type) {
            Class<?> owner = RunLengthIntegerReaderV2.class;
            return Reach.attempt(() ->
                    MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, name, type));
        }
    }

    private OrcIntegers() {}

    static void install() {
        Redirects.method("org.apache.orc.impl.SerializationUtils", "unrolledUnPackBytes", OrcIntegers.class);
        Redirects.methods(
                "org.apache.orc.impl.RunLengthIntegerReaderV2",
                (name, descriptor) -> name.equals("nextVector") && descriptor.contains("[J"),
                OrcIntegers.class);
    }

    /** Reads a run, of at most 512 big-endian values that take {@code width} bytes each. */
    public static void unrolledUnPackBytes(
            Object utilities, long[] values, int start, int count, InStream input, int width) throws IOException {
        byte[] packed = Handles.PACKED.get();
        org.apache.hadoop.io.IOUtils.readFully(input, packed, 0, count * width);
        int surplus = Long.SIZE - width * Byte.SIZE;
        for (int i = 0; i < count; i++) {
            values[start + i] = (long) Handles.LONGS.get(packed, i * width) >>> surplus;
        }
    }

    public static void nextVector(Object reader, ColumnVector column, long[] values, int count) throws IOException {
        if (column.isRepeating && !column.noNulls && column.isNull[0]) {
            return;
        }
        RunLengthIntegerReaderV2 runs = (RunLengthIntegerReaderV2) reader;
        if (column.noNulls) {
            copyRuns(runs, values, count);
        } else {
            for (int row = 0; row < count; row++) {
                values[row] = column.isNull[row] ? FOR_NULL : runs.next();
            }
        }
        int same = 1;
        while (same < count && values[same] == values[0] && column.isNull[same] == column.isNull[0]) {
            same++;
        }
        column.isRepeating = same >= count;
    }

    private static void copyRuns(RunLengthIntegerReaderV2 reader, long[] values, int count) throws IOException {
        long[] run = (long[]) Handles.RUN.get(reader);
        for (int row = 0; row < count; ) {
            // This decodes the next run if the last is used up.
            values[row++] = reader.next();
            int used = (int) Handles.USED.get(reader);
            int length = Math.min(count - row, (int) Handles.RUN_LENGTH.get(reader) - used);
            System.arraycopy(run, used, values, row, length);
            Handles.USED.set(reader, used + length);
            row += length;
        }
    }
}
