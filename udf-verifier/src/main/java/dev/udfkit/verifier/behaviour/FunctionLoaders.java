package dev.udfkit.verifier.behaviour;

import dev.udfkit.verifier.engine.Library;
import dev.udfkit.verifier.jar.Archive;
import dev.udfkit.verifier.jar.ClassFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A worker's class loaders for jars. Each environment has its own, so that static initialisers run in it too. */
final class FunctionLoaders {
    static final String NAME = "verified-jar";

    private final ClassLoader engine;
    private final Map<List<Object>, Loader> loaders = new HashMap<>();

    FunctionLoaders(Set<String> visiblePackages) {
        engine = new EngineOnly(visiblePackages);
    }

    Loader forTask(Task task) throws IOException {
        // A replay never shares static state with the contract that recorded it.
        List<Object> key = List.of(task.kind() == Task.Kind.REPLAY, task.jars(), task.environment());
        Loader loader = loaders.get(key);
        if (loader == null) {
            List<URL> urls = new ArrayList<>();
            for (String jar : task.jars()) {
                Path path = urls.isEmpty() && task.environment().unpacked() ? unpack(Path.of(jar)) : Path.of(jar);
                urls.add(path.toUri().toURL());
            }
            loader = new Loader(urls.toArray(URL[]::new), engine);
            loaders.put(key, loader);
        }
        loader.missing.clear();
        return loader;
    }

    private static Path unpack(Path jar) throws IOException {
        Path folder = Files.createTempDirectory("unpacked");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                Path file = folder.resolve(entry.getName()).normalize();
                if (!entry.isDirectory() && file.startsWith(folder) && entry.getSize() <= Archive.MAX_ENTRY_BYTES) {
                    Files.createDirectories(file.resolveSibling(""));
                    try (InputStream in = zip.getInputStream(entry)) {
                        Files.write(file, in.readNBytes((int) entry.getSize()));
                    }
                }
            }
        }
        return folder;
    }

    /** Notes the classes that it was asked for in vain. */
    static final class Loader extends URLClassLoader {
        final Set<String> missing = new ConcurrentSkipListSet<>();

        private Loader(URL[] urls, ClassLoader parent) {
            super(NAME, urls, parent);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                return super.findClass(name);
            } catch (ClassNotFoundException e) {
                missing.add(name);
                throw e;
            }
        }
    }

    /** Shows the JDK and what Hive ships, and hides udfkit and its libraries. */
    private static final class EngineOnly extends ClassLoader {
        private final ClassLoader worker = FunctionLoaders.class.getClassLoader();
        private final Set<String> visiblePackages;

        EngineOnly(Set<String> visiblePackages) {
            super("engine", getPlatformClassLoader());
            this.visiblePackages = visiblePackages;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (isVisible(ClassFiles.internalName(name))) {
                return worker.loadClass(name);
            }
            throw new ClassNotFoundException(name);
        }

        @Override
        protected @Nullable URL findResource(String name) {
            return name.endsWith(".class") && !isVisible(name) ? null : worker.getResource(name);
        }

        @Override
        protected Enumeration<URL> findResources(String name) throws IOException {
            return name.endsWith(".class") && !isVisible(name) ? super.findResources(name) : worker.getResources(name);
        }

        private boolean isVisible(String internalName) {
            return visiblePackages.contains(Library.packageKey(internalName));
        }
    }
}
