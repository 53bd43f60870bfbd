package dev.udfkit.benchmarks.groups;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A JVM's log of its collections, read for the memory that it keeps rather than the garbage that it makes. */
final class HeapLog {
    private static final Pattern LEFT = Pattern.compile("->(\\d+)M\\(");

    private final Path file;
    private int read;

    HeapLog(Path file) {
        this.file = file;
    }

    /** The options that cap a JVM's heap and make it write this log. */
    String options() {
        return "-Xmx512m -Xlog:gc:file=" + file + "::filecount=0";
    }

    /** The most megabytes that a collection has left in use, since this was last called. */
    double peak() throws IOException {
        String log = Files.readString(file);
        String unread = log.substring(read);
        read = log.length();
        return LEFT.matcher(unread)
                .results()
                .mapToDouble(left -> Double.parseDouble(left.group(1)))
                .max()
                .orElseThrow(() -> new IOException(file + " shows no collection"));
    }
}
