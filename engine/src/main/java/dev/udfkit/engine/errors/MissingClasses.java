package dev.udfkit.engine.errors;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.FunctionUtils;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Says which class is missing, and which class wanted it. */
public final class MissingClasses {
    /** Of a class that has failed to initialise before, the JVM keeps only the text of the failure. */
    private static final Pattern EARLIER_FAILURE = Pattern.compile("NoClassDefFoundError: ([\\w/$]+)");

    private MissingClasses() {}

    /** Why a class that a statement names could not be loaded or made. */
    public static String explain(String className, Throwable failure) {
        Optional<String> missing = missing(failure);
        if (missing.isEmpty()) {
            return "Class " + className + " cannot be loaded: " + Causes.root(failure);
        }
        if (missing.get().equals(className)) {
            return "Class " + className + " is not in any added jar."
                    + Suggestions.nearestClass(className, addedClasses());
        }
        return needs(className, missing.get());
    }

    static Optional<String> missing(Throwable failure) {
        return Causes.find(failure, ClassNotFoundException.class)
                .map(e -> String.valueOf(e.getMessage()).replaceFirst("^Class (\\S+) not found$", "$1"))
                .or(() -> Causes.find(failure, ExceptionInInitializerError.class).stream()
                        .flatMap(error -> EARLIER_FAILURE
                                .matcher(String.valueOf(error.getMessage()))
                                .results())
                        .map(earlier -> earlier.group(1).replace('/', '.'))
                        .findFirst());
    }

    /** Where running code asked for a class that is missing. */
    static Optional<String> whoNeedsWhat(Throwable failure) {
        return missing(failure)
                .flatMap(missing -> Causes.find(failure, NoClassDefFoundError.class).stream()
                        .flatMap(error -> Arrays.stream(error.getStackTrace()))
                        .filter(frame -> frame.getModuleName() == null)
                        .findFirst()
                        .map(frame -> needs(frame.getClassName(), missing)));
    }

    private static String needs(String className, String missing) {
        return "Class " + className + " needs " + missing + ", which is not in any added jar.";
    }

    /** Hive says only "return code 1" when CREATE FUNCTION names such a class. */
    static Optional<String> whyNotAFunction(String className) {
        try {
            Class<?> type =
                    Class.forName(className, true, SessionState.get().getConf().getClassLoader());
            if (FunctionUtils.getUDFClassType(type) == FunctionUtils.UDFClassType.UNKNOWN) {
                return Optional.of(
                        "Class " + className + " is not a function: it extends none of Hive's function classes.");
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            constructor.newInstance();
            Objects.requireNonNull(type.getMethods(), "resolves the types in the signatures");
            return Optional.empty();
        } catch (NoSuchMethodException e) {
            return Optional.of("Class " + className + " has no constructor without arguments.");
        } catch (ReflectiveOperationException | LinkageError e) {
            return Optional.of(explain(className, e));
        }
    }

    private static List<String> addedClasses() {
        List<String> names = new ArrayList<>();
        for (String path : SessionState.get().list_resource(SessionState.ResourceType.JAR, null)) {
            try (JarFile jar = new JarFile(path)) {
                jar.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.endsWith(".class"))
                        .forEach(name ->
                                names.add(name.replaceFirst("\\.class$", "").replace('/', '.')));
            } catch (IOException changedSinceItWasAdded) {
                // It only means that there is no suggestion.
            }
        }
        return names;
    }
}
