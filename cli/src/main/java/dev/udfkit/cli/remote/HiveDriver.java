package dev.udfkit.cli.remote;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Hive's JDBC driver, in a class loader that sees none of the engine's Hive. */
public final class HiveDriver {
    private final Driver driver;
    private final Field row;

    private HiveDriver(Driver driver, Field row) {
        this.driver = driver;
        this.row = row;
    }

    /** The driver that comes with the command, in {@code lib/driver}. */
    public static Path bundledJar() throws IOException {
        return jarOf(HiveDriver.class).resolveSibling("driver").resolve("hive-jdbc-standalone.jar");
    }

    public static HiveDriver load(Path jar) throws IOException {
        if (!Files.isRegularFile(jar)) {
            throw new IOException("Hive's JDBC driver is missing: there is no " + jar);
        }
        try {
            // The driver brings SLF4J but no binding, and would say so on standard error.
            Path silence = jarOf(Class.forName("org.slf4j.impl.StaticLoggerBinder"));
            ClassLoader loader = new URLClassLoader(
                    "hive-jdbc",
                    new URL[] {jar.toUri().toURL(), silence.toUri().toURL()},
                    ClassLoader.getPlatformClassLoader());
            Field row =
                    loader.loadClass("org.apache.hive.jdbc.HiveBaseResultSet").getDeclaredField("row");
            row.setAccessible(true);
            return new HiveDriver(
                    loader.loadClass("org.apache.hive.jdbc.HiveDriver")
                            .asSubclass(Driver.class)
                            .getConstructor()
                            .newInstance(),
                    row);
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new IOException(jar + " is not Hive's standalone JDBC driver: " + e, e);
        }
    }

    private static Path jarOf(Class<?> type) throws IOException {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    public Connection connect(String url, Properties login) throws SQLException {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(driver.getClass().getClassLoader());
        try {
            return driver.connect(url, login);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /**
     * The current row as the server sent it. JDBC's getters pass dates and timestamps through this JVM's zone and
     * calendar, which moves those that fall in a daylight-saving gap or in October 1582.
     */
    @Nullable
    Object[] rawRow(ResultSet rows) {
        try {
            return (Object[]) row.get(rows);
        } catch (IllegalAccessException e) {
            throw new LinkageError("The field was made accessible", e);
        }
    }
}
