package dev.udfkit.engine.fs;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.hadoop.fs.FSInputStream;

/** Reads a file through a channel, which an interrupt closes: that is how a cancel reaches a scan. */
final class ChannelInput extends FSInputStream {
    private final FileChannel channel;
    private long position;

    ChannelInput(Path file) throws IOException {
        channel = FileChannel.open(file);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = read(position, bytes, offset, length);
        position += Math.max(0, count);
        return count;
    }

    @Override
    public int read(long from, byte[] bytes, int offset, int length) throws IOException {
        // The JDK copies through a native buffer as large as the request, and keeps it for the thread's life.
        return channel.read(ByteBuffer.wrap(bytes, offset, Math.min(length, 1 << 20)), from);
    }

    @Override
    public void seek(long target) throws IOException {
        if (target < 0) {
            throw new EOFException("Cannot seek to " + target);
        }
        position = target;
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
        return false;
    }

    @Override
    public int available() throws IOException {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, channel.size() - position));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
