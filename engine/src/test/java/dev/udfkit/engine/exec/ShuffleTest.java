package dev.udfkit.engine.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.io.HiveKey;
import org.apache.hadoop.io.BytesWritable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShuffleTest {
    private static final int PARTITIONS = 3;

    @Test
    void deliversEveryRecordToItsPartitionInKeyOrder(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<List<String>> expected =
                Stream.<List<String>>generate(ArrayList::new).limit(PARTITIONS).toList();
        // The budget holds the first runs only, so that memory and the file are merged together.
        try (Shuffle shuffle = new Shuffle(PARTITIONS, folder, new AtomicLong(100_000))) {
            for (int mapper = 0; mapper < 5; mapper++) {
                SortBuffer buffer = shuffle.writer(mapper);
                for (int i = 0; i < 2000; i++) {
                    byte[] key = new byte[random.nextInt(14)];
                    for (int at = 0; at < key.length; at++) {
                        key[at] = (byte) (random.nextInt(8) == 0 ? random.nextInt(256) : 0);
                    }
                    int hash = random.nextInt();
                    int size = mapper > 0 && i % 500 == 0 ? 100_000 : random.nextInt(20);
                    buffer.collect(new HiveKey(key, hash), new BytesWritable(new byte[size]));
                    expected.get((hash & Integer.MAX_VALUE) % PARTITIONS)
                            .add(HexFormat.of().formatHex(key) + " " + size);
                }
                buffer.finish();
            }
            for (int partition = 0; partition < PARTITIONS; partition++) {
                List<String> records = read(shuffle.reader(partition));
                assertThat(records)
                        .isSortedAccordingTo(Comparator.comparing(record -> record.substring(0, record.indexOf(' '))));
                assertThat(records.stream().sorted().toList())
                        .isEqualTo(expected.get(partition).stream().sorted().toList());
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static List<String> read(MergedRuns runs) throws IOException {
        List<String> records = new ArrayList<>();
        BytesWritable key = new BytesWritable();
        BytesWritable value = new BytesWritable();
        while (runs.next(key, value)) {
            records.add(HexFormat.of().formatHex(key.copyBytes()) + " " + value.getLength());
        }
        return records;
    }
}
