package dev.udfkit.compatibility;

import dev.udfkit.harness.sql.SqlTestRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** The jar that every engine must run alike, and its SQL test files. */
final class Suite {
    static final List<RealEngine> ENGINES = List.copyOf(EnumSet.complementOf(EnumSet.of(RealEngine.HIVE_RUNNER)));

    /** Has daylight saving and an odd early offset, so that a value that passes through the JVM's zone shows. */
    static final String ZONE = "America/Los_Angeles";

    private static final String ON = "-- Engines: ";

    private Suite() {}

    static Path jar() {
        return Checkout.resolve("compatibility/functions/target/udf-compatibility-functions.jar");
    }

    /** A file runs on every engine, unless its first line lists some: "hive" or "hive-4" stands for all that start so. */
    static List<Path> filesFor(RealEngine engine) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path file : SqlTestRunner.find(List.of(Checkout.resolve("compatibility/sql")))) {
            String first = Files.readAllLines(file).get(0);
            if (!first.startsWith(ON)
                    || List.of(first.substring(ON.length()).split(", ")).stream()
                            .anyMatch(engine.toString()::startsWith)) {
                files.add(file);
            }
        }
        return files;
    }
}
