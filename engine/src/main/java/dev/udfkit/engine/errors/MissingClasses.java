package dev.udfkit.engine.errors;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Says which class is missing, and which class wanted it. */
public final class MissingClasses {
    private MissingClasses() {}

    /** Why a class that a statement names could not be loaded or made. */
    public static String explain(String className, Throwable failure) {
        Optional<String> missing = missing(failure);
        if (missing.isEmpty()) {
            return "Class " + className + " cannot be loaded: " + Causes.root(failure);
        }
        if (missing.get().equals(className)) {
            return "Class " + className + " is not in any added jar." + Suggestions.nearestClass(className, addedClasses());
        }
        return "Class " + className + " needs " + missing.get() + ", which is not in any added jar.";
    }

    static Optional<String> missing(Throwable failure) {
        return Causes.find(failure, ClassNotFoundException.class)
                .map(e -> e.getMessage().replaceFirst("^Class (\\S+) not found$", "$1"));
    }

    /** The class whose code asked for the missing one. */
    static Optional<String> wantedBy(Throwable failure) {
        return Causes.find(failure, NoClassDefFoundError.class).stream()
                .flatMap(error -> Arrays.stream(error.getStackTrace()))
                .filter(frame -> frame.getModuleName() == null)
                .map(StackTraceElement::getClassName)
                .findFirst();
    }

    private static List<String> addedClasses() {
        List<String> names = new ArrayList<>();
        for (String path : SessionState.get().list_resource(SessionState.ResourceType.JAR, null)) {
            try (JarFile jar = new JarFile(path)) {
                jar.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.endsWith(".class"))
                        .forEach(name -> names.add(name.replaceFirst("\\.class$", "").replace('/', '.')));
            } catch (IOException changedSinceItWasAdded) {
                continue;
            }
        }
        return names;
    }
}
