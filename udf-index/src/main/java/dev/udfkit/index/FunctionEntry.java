package dev.udfkit.index;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One function of a jar.
 *
 * @param className the binary name of the class that Hive loads
 * @param source the binary name of the class that the author wrote; equal to {@code className} if hand-written
 */
public record FunctionEntry(
        String name,
        List<String> aliases,
        Kind kind,
        String className,
        String source,
        String description,
        List<Signature> signatures,
        List<Example> examples) {

    public enum Kind {
        SCALAR,
        AGGREGATE,
        TABLE
    }

    /** One overload. Types are Hive type strings, in which a capital letter starts a type variable. */
    public record Signature(List<Parameter> parameters, String returnType, String description) {}

    public record Parameter(
            String name, String type, boolean nullable, boolean constant, boolean varargs, String description) {}

    /**
     * A documented call.
     *
     * @param call an expression or a whole {@code SELECT}
     * @param result the Hive CLI's text, one string a row
     * @param fails text that the error must contain, or null if the call succeeds
     */
    public record Example(
            String call, List<String> result, @Nullable String fails) {}

    /** The name, then the aliases. */
    public List<String> names() {
        return Stream.concat(Stream.of(name), aliases.stream()).toList();
    }
}
