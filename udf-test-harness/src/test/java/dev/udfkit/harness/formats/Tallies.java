package dev.udfkit.harness.formats;

import java.io.File;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.io.BytesWritable;

/** A small library around a serialised format of its own. */
@SuppressWarnings("deprecation") // The older style is the shortest to write.
public final class Tallies {
    public static final AtomicInteger UNSAFE_CALLS = new AtomicInteger();

    private static final int MAGIC = 0x7a11_1e5;

    private Tallies() {}

    public static class Write extends UDF {
        public BytesWritable evaluate(Integer count) {
            return count == null
                    ? null
                    : new BytesWritable(
                            ByteBuffer.allocate(8).putInt(MAGIC).putInt(count).array());
        }
    }

    public static class WriteToDisk extends Write {
        @Override
        public BytesWritable evaluate(Integer count) {
            return UNSAFE_CALLS.incrementAndGet() < 0 && new File("tally").mkdir() ? null : super.evaluate(count);
        }
    }

    public static class Read extends UDF {
        public Integer evaluate(BytesWritable tally) {
            if (tally == null) {
                return null;
            }
            ByteBuffer bytes = ByteBuffer.wrap(tally.getBytes(), 0, tally.getLength());
            if (bytes.remaining() != 8 || bytes.getInt() != MAGIC) {
                throw new IllegalArgumentException("not a tally");
            }
            return count(tally);
        }

        int count(BytesWritable tally) {
            return ByteBuffer.wrap(tally.getBytes()).getInt(4);
        }
    }

    public static class ReadFromTheEnd extends Read {
        @Override
        int count(BytesWritable tally) {
            return ByteBuffer.wrap(tally.getBytes()).getInt(tally.getBytes().length - 4);
        }
    }
}
