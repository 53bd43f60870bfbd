package dev.udfkit.engine.session;

import dev.udfkit.engine.catalog.CatalogHandler;
import dev.udfkit.engine.exec.HashTableStage;
import dev.udfkit.engine.exec.ShuffleStage;
import dev.udfkit.engine.files.RowFileInputFormat;
import dev.udfkit.engine.fs.NioFileSystem;
import dev.udfkit.engine.fs.NioLocalFileSystem;
import dev.udfkit.engine.internals.TemporaryPartitions;
import java.net.URL;
import java.security.CodeSource;
import java.util.Set;

/**
 * What a cluster offers an added jar: Hive, Hadoop and their libraries. It hides udfkit and unpackaged classes, so that a
 * jar which lacks something fails here too.
 */
final class HostClasses extends ClassLoader {
    static final HostClasses INSTANCE = new HostClasses();

    /** Hive loads these by name through the session's loader. */
    private static final Set<Class<?>> PLUG_INS = Set.of(
            RowFileInputFormat.class,
            NioFileSystem.class,
            NioLocalFileSystem.class,
            CatalogHandler.class,
            StatementGate.class,
            RowFormatter.class,
            TemporaryPartitions.class,
            LocalUser.class,
            NoAuthorization.class,
            ShuffleStage.class,
            HashTableStage.class);

    private HostClasses() {
        super(HostClasses.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = getParent().loadClass(name);
        if (!PLUG_INS.contains(type) && (name.startsWith("dev.udfkit.") || isUnpackaged(type))) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    private static boolean isUnpackaged(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        URL location = source == null ? null : source.getLocation();
        return location != null
                && location.getProtocol().equals("file")
                && location.getPath().endsWith("/");
    }
}
