package dev.udfkit.benchmarks.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Sums up rows in any order, so that a large output is checked without being kept. */
final class RowDigest implements Consumer<String> {
    private long rows;
    private long sum;

    static String of(Stream<String> lines) {
        RowDigest digest = new RowDigest();
        lines.forEach(digest);
        return digest.toString();
    }

    @Override
    public void accept(String line) {
        CRC32 checksum = new CRC32();
        checksum.update(line.getBytes(UTF_8));
        rows++;
        sum += checksum.getValue();
    }

    @Override
    public String toString() {
        return rows + " rows with checksum " + sum;
    }
}
