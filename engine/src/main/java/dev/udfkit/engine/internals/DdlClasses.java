package dev.udfkit.engine.internals;

import java.io.File;
import java.net.URL;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.conf.HiveConf;

/**
 * Hive finds the classes for its DDL statements by parsing its jar three times with the Reflections library. This stands
 * in for that library, and goes by the names of the classes.
 */
public final class DdlClasses {
    private static final String PACKAGE = "org.apache.hadoop.hive.ql.ddl";

    private static final class Listing {
        static final List<String> NAMES = Reach.attempt(() -> {
            String folder = PACKAGE.replace('.', '/');
            URL jar = HiveConf.class.getProtectionDomain().getCodeSource().getLocation();
            try (JarFile file = new JarFile(new File(jar.toURI()), false)) {
                return file.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.startsWith(folder) && name.endsWith(".class"))
                        .map(name -> name.substring(0, name.length() - ".class".length())
                                .replace('/', '.'))
                        .toList();
            }
        });
    }

    /** Has the shape of the library's constructor. */
    public DdlClasses(String packageName, DdlClasses... scanners) {}

    static void install() {
        Redirects.type(PACKAGE + ".DDLSemanticAnalyzerFactory", "org.reflections.", DdlClasses.class);
        Redirects.type(PACKAGE + ".DDLTask", "org.reflections.", DdlClasses.class);
    }

    public Set<Class<?>> getSubTypesOf(Class<?> base) {
        Pattern ending =
                Pattern.compile(base.getName().endsWith("Operation") ? "Operation$" : "(Analy[sz]er|Category)$");
        return Listing.NAMES.stream()
                .filter(ending.asPredicate())
                .<Class<?>>map(Reach::type)
                .filter(type -> type != base && base.isAssignableFrom(type))
                .collect(Collectors.toSet());
    }
}
