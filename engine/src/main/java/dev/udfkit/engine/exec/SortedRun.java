package dev.udfkit.engine.exec;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records in order of partition and key, held in an array or in a region of a file. */
final class SortedRun {
    private static final int BLOCK = 64 * 1024;

    private final int[] partitionSizes;
    private final @Nullable FileChannel file;
    private final long start;
    private ByteBuffer buffer;
    private long written;

    private SortedRun(int partitions, int bufferSize, @Nullable FileChannel file, long start) {
        this.partitionSizes = new int[partitions];
        this.buffer = ByteBuffer.allocate(bufferSize);
        this.file = file;
        this.start = start;
    }

    static SortedRun inMemory(int partitions, int bytes) {
        return new SortedRun(partitions, bytes, null, 0);
    }

    static SortedRun inFile(int partitions, FileChannel file, long start) {
        return new SortedRun(partitions, BLOCK, file, start);
    }

    void append(int partition, byte[] bytes, int offset, int length) throws IOException {
        partitionSizes[partition] += length;
        if (length > buffer.remaining()) {
            write(buffer.flip());
            buffer.clear();
        }
        if (length > buffer.remaining()) {
            write(ByteBuffer.wrap(bytes, offset, length));
        } else {
            buffer.put(bytes, offset, length);
        }
    }

    /** Ends the writing. */
    void flush() throws IOException {
        if (file != null) {
            write(buffer.flip());
            buffer = ByteBuffer.allocate(0);
        }
    }

    private void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            written += Objects.requireNonNull(file).write(bytes, start + written);
        }
    }

    Cursor cursor(int partition) {
        int from = Arrays.stream(partitionSizes, 0, partition).sum();
        int size = partitionSizes[partition];
        return file == null
                ? new Cursor(buffer.array(), from, from + size, 0, 0)
                : new Cursor(new byte[Math.min(BLOCK, size)], 0, 0, start + from, size);
    }

    /** Steps through one partition, keeping the current record whole in {@link #bytes} at {@link #record}. */
    final class Cursor {
        byte[] bytes;
        int record;
        private int next;
        private int end;
        private long filePosition;
        private int unread;

        private Cursor(byte[] bytes, int next, int end, long filePosition, int unread) {
            this.bytes = bytes;
            this.next = next;
            this.end = end;
            this.filePosition = filePosition;
            this.unread = unread;
        }

        boolean advance() throws IOException {
            if (next == end && unread == 0) {
                return false;
            }
            require(SortBuffer.HEADER);
            int size = SortBuffer.recordSize(bytes, next);
            require(size);
            record = next;
            next += size;
            return true;
        }

        private void require(int size) throws IOException {
            int held = end - next;
            if (held >= size) {
                return;
            }
            byte[] target = size > bytes.length ? new byte[size] : bytes;
            System.arraycopy(bytes, next, target, 0, held);
            bytes = target;
            ByteBuffer free = ByteBuffer.wrap(target, held, Math.min(target.length - held, unread));
            while (free.hasRemaining()) {
                int count = Objects.requireNonNull(file).read(free, filePosition);
                if (count < 0) {
                    throw new EOFException("The shuffle's file was cut short.");
                }
                filePosition += count;
                unread -= count;
            }
            next = 0;
            end = free.position();
        }
    }
}
