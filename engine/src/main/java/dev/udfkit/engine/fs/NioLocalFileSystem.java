package dev.udfkit.engine.fs;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** Hadoop insists on this base class for the file scheme. It adds checksum files, which are turned off here. */
public final class NioLocalFileSystem extends LocalFileSystem {
    public NioLocalFileSystem() {
        super(new NioFileSystem());
        setWriteChecksum(false);
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        return fs.open(path, bufferSize);
    }

    @Override
    public FSDataOutputStream create(
            Path path,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress)
            throws IOException {
        return fs.create(path, permission, overwrite, bufferSize, replication, blockSize, progress);
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) throws IOException {
        return fs.append(path, bufferSize, progress);
    }

    @Override
    public boolean rename(Path source, Path destination) throws IOException {
        return fs.rename(source, destination);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        return fs.delete(path, recursive);
    }

    @Override
    public boolean exists(Path path) throws IOException {
        return fs.exists(path);
    }

    @Override
    public boolean deleteOnExit(Path path) throws IOException {
        return fs.deleteOnExit(path);
    }

    @Override
    public File pathToFile(Path path) {
        try {
            return ((NioFileSystem) fs).locate(path).toFile();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
