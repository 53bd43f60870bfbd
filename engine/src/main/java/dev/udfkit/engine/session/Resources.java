package dev.udfkit.engine.session;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.fs.Folders;
import dev.udfkit.engine.fs.NioFileSystem;
import dev.udfkit.engine.internals.ClassCaches;
import dev.udfkit.engine.internals.Registries;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.ResourceType;
import org.apache.hadoop.hive.ql.exec.FunctionInfo;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.UDFClassLoader;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.shims.HadoopShims;
import org.jspecify.annotations.Nullable;

/**
 * A Hive session that keeps its own copies of added jars and files, as a cluster does. So a jar can be rebuilt while it
 * is in use, and adding it again takes up the new code.
 */
final class Resources extends SessionState {
    private final Path folder;
    private final ClassLoader parent;
    private final Map<String, Path> jars = new LinkedHashMap<>();
    private final Map<ResourceType, Set<String>> added = new EnumMap<>(ResourceType.class);
    private UDFClassLoader loader;

    Resources(HiveConf conf, Path folder, ClassLoader parent) {
        super(conf, System.getProperty("user.name"));
        this.folder = folder;
        this.parent = parent;
        this.loader = new UDFClassLoader(new URL[0], parent);
        conf.setClassLoader(loader);
    }

    /** Runs a TRANSFORM script among the added files. Hive puts the JVM's folder and "/./" before a name that it finds there. */
    static String scriptWrapper(Path sessionFolder) {
        return "/bin/sh -c 'mkdir -p \"$0\" && cd \"$0\" && PATH=\"$PWD:$PATH\" && program=\"${1##*/./}\" && shift"
                + " && exec \"$program\" \"$@\"' \"" + files(sessionFolder) + "\"";
    }

    private static Path files(Path sessionFolder) {
        return sessionFolder.resolve("files");
    }

    @Override
    public List<String> add_resources(ResourceType type, Collection<String> names) {
        List<String> paths = new ArrayList<>();
        for (String name : names) {
            try {
                Path source = locate(name);
                switch (type) {
                    case JAR -> addJar(source);
                    case FILE -> addFile(source);
                    case ARCHIVE ->
                        throw new SqlException(
                                SqlException.Kind.UNSUPPORTED,
                                "ADD ARCHIVE is not supported. Unpack it, and use ADD FILE on the folder.");
                }
                paths.add(source.toString());
            } catch (IOException e) {
                throw new SqlException(SqlException.Kind.EXECUTION, "Cannot add " + name + ": " + e.getMessage(), e);
            }
        }
        added.computeIfAbsent(type, _ -> new LinkedHashSet<>()).addAll(paths);
        return paths;
    }

    private Path locate(String name) throws IOException {
        Path source = NioFileSystem.locate(new org.apache.hadoop.fs.Path(name), getConf());
        if (!Files.exists(source)) {
            throw new FileNotFoundException(source + " does not exist.");
        }
        return source;
    }

    private void addFile(Path source) throws IOException {
        Path copy = Files.createDirectories(files(folder))
                .resolve(source.getFileName().toString());
        Folders.delete(copy);
        if (Files.isDirectory(source)) {
            org.apache.commons.io.FileUtils.copyDirectory(source.toFile(), copy.toFile(), false);
        } else {
            Files.copy(source, copy).toFile().setExecutable(true);
        }
    }

    private void addJar(Path source) throws IOException {
        Path old = jars.get(source.toString());
        boolean unpackaged = Files.isDirectory(source);
        if (old != null && !unpackaged && Files.mismatch(old, source) < 0) {
            return;
        }
        Path copy = source;
        if (!unpackaged) {
            copy = Files.createTempDirectory(folder, "jar")
                    .resolve(source.getFileName().toString());
            Files.copy(source, copy);
            try {
                new JarFile(copy.toFile()).close();
            } catch (java.util.zip.ZipException e) {
                throw new IOException("it is not a jar (" + e.getMessage() + ").", e);
            }
        }
        jars.put(source.toString(), copy);
        if (old == null) {
            loader.addURL(copy.toUri().toURL());
        } else {
            reload();
        }
    }

    /** Moves the session, and each function that it has registered, to a new loader over the present jars. */
    private void reload() throws IOException {
        UDFClassLoader old = loader;
        loader = new UDFClassLoader(new URL[0], parent);
        for (Path jar : jars.values()) {
            loader.addURL(jar.toUri().toURL());
        }
        getConf().setClassLoader(loader);
        Thread.currentThread().setContextClassLoader(loader);
        for (Map.Entry<String, FunctionInfo> entry :
                Registries.sessionFunctions().entrySet()) {
            Class<?> type = entry.getValue().getFunctionClass();
            if (type != null && old.equals(type.getClassLoader())) {
                registerAgain(entry.getKey(), entry.getValue(), type.getName());
            }
        }
        release(old);
    }

    /** A function whose class has gone goes with it. A permanent one is loaded again when it is next used. */
    private void registerAgain(String name, FunctionInfo function, String className) throws IOException {
        try {
            if (function.isPersistent()) {
                Registries.forget(name);
                return;
            }
            FunctionRegistry.unregisterTemporaryUDF(name);
            if (loader.getResource(className.replace('.', '/') + ".class") != null) {
                FunctionRegistry.registerTemporaryUDF(name, loader.loadClass(className), function.getResources());
            }
        } catch (HiveException | ClassNotFoundException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public Set<String> list_resource(ResourceType type, @Nullable List<String> filter) {
        Set<String> names = new LinkedHashSet<>(added.getOrDefault(type, Set.of()));
        names.removeIf(name -> filter != null && !filter.contains(name));
        return names;
    }

    @Override
    public void delete_resources(ResourceType type) {
        delete_resources(type, List.copyOf(list_resource(type, null)));
    }

    @Override
    public void delete_resources(ResourceType type, List<String> names) {
        try {
            for (String name : names) {
                Path source = NioFileSystem.locate(new org.apache.hadoop.fs.Path(name), getConf());
                if (!added.getOrDefault(type, new HashSet<>()).remove(source.toString())) {
                    continue;
                }
                if (jars.remove(source.toString()) != null) {
                    reload();
                } else {
                    Folders.delete(files(folder).resolve(source.getFileName().toString()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hive's own would take a mapped hdfs path for a real cluster. */
    @Override
    public HadoopShims.HdfsEncryptionShim getHdfsEncryptionShim(FileSystem files, HiveConf conf) {
        return new HadoopShims.NoopHdfsEncryptionShim();
    }

    /** Hive would also close each parent of the loader, which belong to the application. */
    @Override
    public void close() throws IOException {
        getConf().setClassLoader(new UDFClassLoader(new URL[0], SessionState.class.getClassLoader()));
        try {
            super.close();
        } finally {
            release(loader);
        }
    }

    private static void release(UDFClassLoader unused) throws IOException {
        ClassCaches.forget(unused);
        unused.close();
    }
}
