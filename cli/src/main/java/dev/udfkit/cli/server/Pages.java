package dev.udfkit.cli.server;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of blocks of bytes: the first in memory, and the rest in a temporary file that no crash leaves behind. */
final class Pages {
    private final List<Long> ends = new ArrayList<>();
    private byte[] first = new byte[0];
    private @Nullable FileChannel file;

    int count() {
        return ends.size();
    }

    long bytes() {
        return ends.isEmpty() ? 0 : ends.getLast();
    }

    void add(byte[] page) throws IOException {
        if (ends.isEmpty()) {
            first = page;
        } else {
            for (ByteBuffer buffer = ByteBuffer.wrap(page); buffer.hasRemaining(); ) {
                file().write(buffer, bytes() + buffer.position());
            }
        }
        ends.add(bytes() + page.length);
    }

    ByteBuffer get(int index) throws IOException {
        if (index == 0) {
            return ByteBuffer.wrap(first);
        }
        long start = ends.get(index - 1);
        ByteBuffer page = ByteBuffer.allocate((int) (ends.get(index) - start));
        while (page.hasRemaining()) {
            if (file().read(page, start + page.position()) < 0) {
                throw new EOFException("The file that holds a result was cut short");
            }
        }
        return page.flip();
    }

    private FileChannel file() throws IOException {
        if (file == null) {
            file = FileChannel.open(Files.createTempFile("udfkit-rows", null), READ, WRITE, DELETE_ON_CLOSE);
        }
        return file;
    }

    void clear() {
        ends.clear();
        first = new byte[0];
        try {
            if (file != null) {
                file.close();
                file = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
