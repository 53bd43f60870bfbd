package dev.udfkit.engine.fs;

import dev.udfkit.engine.internals.Configurations;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** Serves every URI scheme from local files, with the rules of HDFS, and changes only what the guard allows. */
public final class NioFileSystem extends FileSystem {
    private static final int BUFFER_SIZE = 64 * 1024;
    private static final long BLOCK_SIZE = 128L * 1024 * 1024;
    private static final String OWNER = System.getProperty("user.name");

    private URI uri = URI.create("file:///");
    private Path workingDirectory = new Path(new File("").getAbsoluteFile().toURI());

    /** The value of a Hadoop setting that picks or caches a file system; null for any other setting. */
    public static @Nullable String setting(String name) {
        // Hive reads a table that it knows to be empty through a scheme of its own.
        if (!name.startsWith("fs.") || name.startsWith("fs.nullscan.")) {
            return null;
        }
        if (name.endsWith(".impl")) {
            return (name.equals("fs.file.impl") ? NioLocalFileSystem.class : NioFileSystem.class).getName();
        }
        return name.endsWith(".impl.disable.cache") ? "true" : null;
    }

    @Override
    public void initialize(URI name, Configuration conf) throws IOException {
        setConf(conf);
        if (name.getScheme() != null && !name.getScheme().equals("file")) {
            uri = new Path(name.getScheme(), name.getAuthority(), "/").toUri();
            workingDirectory = new Path(uri);
        }
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public String getScheme() {
        return uri.getScheme();
    }

    /** Hadoop's own check looks the host up in DNS. */
    @Override
    protected void checkPath(Path path) {}

    @Override
    public @Nullable String getCanonicalServiceName() {
        return null;
    }

    private FileGuard guard() {
        return Configurations.get(getConf(), FileGuard.class);
    }

    /** The local file that a path stands for. */
    public static java.nio.file.Path locate(Path path, Configuration conf) throws IOException {
        return Configurations.get(conf, FileGuard.class)
                .locate(path.getFileSystem(conf).makeQualified(path).toUri());
    }

    java.nio.file.Path locate(Path path) throws IOException {
        return guard().locate(makeQualified(path).toUri());
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        if (getFileStatus(path).isDirectory()) {
            throw new FileNotFoundException(path + " is a folder");
        }
        return new FSDataInputStream(new BufferedFSInputStream(new ChannelInput(locate(path)), BUFFER_SIZE));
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
        java.nio.file.Path file = guard().checkWritable(locate(path));
        if (Files.isDirectory(file) || (!overwrite && Files.exists(file))) {
            throw new FileAlreadyExistsException(path + " already exists");
        }
        mkdirs(makeQualified(path).getParent());
        // A new file, so that another hard link to the old one keeps its content.
        Files.deleteIfExists(file);
        return new FSDataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER_SIZE), null);
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) throws IOException {
        java.nio.file.Path file = guard().checkWritable(locate(path));
        OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND);
        return new FSDataOutputStream(new BufferedOutputStream(out, BUFFER_SIZE), null, Files.size(file));
    }

    @Override
    public boolean rename(Path source, Path destination) throws IOException {
        java.nio.file.Path from = guard().checkWritable(locate(source));
        java.nio.file.Path named = locate(destination);
        if (from.equals(named)) {
            return Files.exists(from);
        }
        java.nio.file.Path to =
                guard().checkWritable(Files.isDirectory(named) ? named.resolve(source.getName()) : named);
        if (!Files.exists(from) || Files.exists(to) || to.startsWith(from)) {
            return false;
        }
        Files.createDirectories(to.getParent());
        try {
            Files.move(from, to);
            return true;
        } catch (DirectoryNotEmptyException acrossDevices) {
            return FileUtil.copy(this, source, this, destination, true, getConf());
        }
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        java.nio.file.Path file = locate(path);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        if (guard().leavesBehind(file)) {
            return true;
        }
        guard().checkWritable(file);
        if (recursive) {
            Folders.delete(file);
        } else {
            Files.delete(file);
        }
        return true;
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) throws IOException {
        java.nio.file.Path folder = locate(path);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(guard().checkWritable(folder));
        }
        return true;
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        FileStatus status = getFileStatus(path);
        if (!status.isDirectory()) {
            return new FileStatus[] {status};
        }
        List<java.nio.file.Path> children;
        try (Stream<java.nio.file.Path> files = Files.list(locate(path))) {
            children = files.sorted().toList();
        }
        List<FileStatus> found = new ArrayList<>();
        for (java.nio.file.Path child : children) {
            // The three-part constructor lets a name contain a colon.
            Path name = new Path(null, null, "./" + child.getFileName());
            status(new Path(status.getPath(), name), child).ifPresent(found::add);
        }
        return found.toArray(FileStatus[]::new);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        return status(makeQualified(path), locate(path))
                .orElseThrow(() -> new FileNotFoundException("File " + path + " does not exist"));
    }

    @Override
    public boolean exists(Path path) throws IOException {
        return Files.exists(locate(path));
    }

    private static Optional<FileStatus> status(Path path, java.nio.file.Path file) throws IOException {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (AccessDeniedException e) {
            throw e;
        } catch (FileSystemException absent) {
            return Optional.empty();
        }
        long modified = attributes.lastModifiedTime().toMillis();
        // Hive sees full permissions, so that the guard alone decides and says why.
        return Optional.of(new FileStatus(
                attributes.isDirectory() ? 0 : attributes.size(),
                attributes.isDirectory(),
                1,
                BLOCK_SIZE,
                modified,
                modified,
                FsPermission.getDirDefault(),
                OWNER,
                OWNER,
                path));
    }

    /** The session's whole folder goes on close, so nothing needs registering. */
    @Override
    public boolean deleteOnExit(Path path) {
        return true;
    }

    @Override
    public void setWorkingDirectory(Path folder) {
        workingDirectory = makeQualified(folder);
    }

    @Override
    public Path getWorkingDirectory() {
        return workingDirectory;
    }
}
