package dev.udfkit.engine.internals;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.hadoop.io.IOUtils;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;

/**
 * Reads Parquet's mix of repeated and bit-packed runs, in which NULL marks and dictionary ids are stored. Parquet's own
 * decoder gives one number for each call.
 */
final class ParquetRuns {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final ByteBufferInputStream input;
    private final int width;
    private int leftInRun;
    private boolean repeats;
    private int repeated;
    private byte[] packed = {};
    private long nextBit;

    ParquetRuns(ByteBufferInputStream input, int width) throws IOException {
        if (width > Integer.SIZE) {
            throw new IOException("A Parquet page claims that its numbers have " + width + " bits.");
        }
        this.input = input;
        this.width = width;
    }

    void read(int[] numbers, int from, int to) throws IOException {
        while (from < to) {
            if (leftInRun == 0) {
                startRun();
            }
            int end = from + Math.min(to - from, leftInRun);
            if (repeats) {
                Arrays.fill(numbers, from, end, repeated);
            } else {
                unpack(numbers, from, end);
            }
            leftInRun -= end - from;
            from = end;
        }
    }

    private void startRun() throws IOException {
        int header = BytesUtils.readUnsignedVarInt(input);
        repeats = (header & 1) == 0;
        if (repeats) {
            leftInRun = header >>> 1;
            repeated = BytesUtils.readIntLittleEndianPaddedOnBitWidth(input, width);
            return;
        }
        long groupsOfEight = Integer.toUnsignedLong(header) >>> 1;
        // Some writers leave out the padding of the last group.
        int length = (int) Math.min(groupsOfEight * width, input.available());
        leftInRun = Math.toIntExact(width == 0 ? groupsOfEight * 8 : length * 8L / width);
        if (packed.length < length + Long.BYTES) {
            packed = new byte[length + Long.BYTES];
        }
        IOUtils.readFully(input, packed, 0, length);
        nextBit = 0;
    }

    private void unpack(int[] numbers, int from, int to) {
        long mask = (1L << width) - 1;
        long bit = nextBit;
        for (int i = from; i < to; i++, bit += width) {
            numbers[i] = (int) (((long) LONGS.get(packed, (int) (bit >>> 3)) >>> (bit & 7)) & mask);
        }
        nextBit = bit;
    }
}
