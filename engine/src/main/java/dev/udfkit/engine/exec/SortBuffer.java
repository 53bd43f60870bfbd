package dev.udfkit.engine.exec;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.io.HiveKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.QuickSort;

/** Collects a mapper's records, and hands them to the shuffle as runs sorted by partition and key. */
final class SortBuffer implements OutputCollector<HiveKey, BytesWritable>, IndexedSortable, AutoCloseable {
    static final int MAX_PARTITIONS = Short.MAX_VALUE;

    /** A record is the length of its key, the length of its value, the key and the value. */
    static final int HEADER = 2 * Integer.BYTES;

    static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final int PREFIX = 10;
    private static final int LIMIT =
            (int) Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16 / Workers.CORES);

    private final int partitions;
    private final Shuffle shuffle;
    private final int mapper;
    private final byte[] prefix = new byte[2 + PREFIX];
    private byte[] data = new byte[4096];
    private int used;

    /**
     * Two longs for each record: two bytes of partition, the first ten of the key, and four of offset. Most comparisons
     * end here, without a cache miss on the data.
     */
    private long[] index = new long[256];

    private int count;

    SortBuffer(int partitions, Shuffle shuffle, int mapper) {
        this.partitions = partitions;
        this.shuffle = shuffle;
        this.mapper = mapper;
    }

    @Override
    public void collect(HiveKey key, BytesWritable value) throws IOException {
        int keyLength = key.getLength();
        int size = HEADER + keyLength + value.getLength();
        if ((long) used + size + 2L * Long.BYTES * count > LIMIT) {
            finish();
        }
        if (used + size > data.length) {
            data = Arrays.copyOf(data, Math.max(used + size, Math.min(LIMIT, 2 * data.length)));
        }
        if (2 * count == index.length) {
            index = Arrays.copyOf(index, 2 * index.length);
        }
        INT.set(data, used, keyLength);
        INT.set(data, used + Integer.BYTES, value.getLength());
        System.arraycopy(key.getBytes(), 0, data, used + HEADER, keyLength);
        System.arraycopy(value.getBytes(), 0, data, used + HEADER + keyLength, value.getLength());

        Arrays.fill(prefix, (byte) 0);
        System.arraycopy(key.getBytes(), 0, prefix, 2, Math.min(PREFIX, keyLength));
        long partition = (key.hashCode() & Integer.MAX_VALUE) % partitions;
        index[2 * count] = partition << 48 | (long) LONG.get(prefix, 0);
        index[2 * count + 1] = (long) (int) INT.get(prefix, Long.BYTES) << 32 | used;
        used += size;
        count++;
    }

    /** Sorts what has been collected and hands it over. */
    void finish() throws IOException {
        if (count == 0) {
            return;
        }
        // The sort that a cluster uses. It is not stable, so a query that depends on the order of ties shows it here.
        new QuickSort().sort(this, 0, count);
        SortedRun run = shuffle.allocate(mapper, used);
        for (int i = 0; i < count; i++) {
            int offset = (int) index[2 * i + 1];
            run.append((int) (index[2 * i] >>> 48), data, offset, recordSize(data, offset));
        }
        run.flush();
        used = 0;
        count = 0;
    }

    static int keyLength(byte[] bytes, int record) {
        return (int) INT.get(bytes, record);
    }

    static int recordSize(byte[] bytes, int record) {
        return HEADER + keyLength(bytes, record) + (int) INT.get(bytes, record + Integer.BYTES);
    }

    static int compareKeys(byte[] left, int leftRecord, byte[] right, int rightRecord) {
        int leftKey = leftRecord + HEADER;
        int rightKey = rightRecord + HEADER;
        return Arrays.compareUnsigned(
                left,
                leftKey,
                leftKey + keyLength(left, leftRecord),
                right,
                rightKey,
                rightKey + keyLength(right, rightRecord));
    }

    @Override
    public int compare(int i, int j) {
        if (index[2 * i] != index[2 * j]) {
            return Long.compare(index[2 * i], index[2 * j]);
        }
        long left = index[2 * i + 1];
        long right = index[2 * j + 1];
        int order = Long.compare(left >>> 32, right >>> 32);
        return order != 0 ? order : compareKeys(data, (int) left, data, (int) right);
    }

    @Override
    public void swap(int i, int j) {
        long first = index[2 * i];
        long second = index[2 * i + 1];
        index[2 * i] = index[2 * j];
        index[2 * i + 1] = index[2 * j + 1];
        index[2 * j] = first;
        index[2 * j + 1] = second;
    }

    /** Lets go of the memory at once: after a failure the operators that refer to this buffer live on a little. */
    @Override
    public void close() {
        data = new byte[0];
        index = new long[2];
        used = 0;
        count = 0;
    }
}
