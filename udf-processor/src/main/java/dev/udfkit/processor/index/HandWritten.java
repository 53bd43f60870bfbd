package dev.udfkit.processor.index;

import dev.udfkit.annotation.Example;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.processor.model.Documentation;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Finds functions that extend Hive's classes directly. */
public final class HandWritten {
    private static final String HIVE = "org.apache.hadoop.hive.ql.";
    private static final Map<String, FunctionEntry.Kind> KINDS = Map.of(
            HIVE + "exec.UDF", FunctionEntry.Kind.SCALAR,
            HIVE + "udf.generic.GenericUDF", FunctionEntry.Kind.SCALAR,
            HIVE + "udf.generic.GenericUDTF", FunctionEntry.Kind.TABLE,
            HIVE + "exec.UDAF", FunctionEntry.Kind.AGGREGATE,
            HIVE + "udf.generic.GenericUDAFResolver", FunctionEntry.Kind.AGGREGATE);

    private HandWritten() {}

    /**
     * The entry of a class, if it is a function and has a name.
     *
     * @param scriptNames what the project's scripts call it, which counts for more than its {@code @Description}
     */
    public static Optional<FunctionEntry> entry(
            TypeElement type, List<String> scriptNames, ProcessingEnvironment environment) {
        Set<String> names = new LinkedHashSet<>(scriptNames);
        if (names.isEmpty()) {
            // Hive's own functions list their aliases there, and some hold a placeholder or a sentence.
            Arrays.stream(description(type, "name").split(",", -1))
                    .map(name -> name.strip().toLowerCase(Locale.ROOT))
                    .filter(name -> name.matches("\\w+") && !name.equals("_func_"))
                    .forEach(names::add);
        }
        if (names.isEmpty() || type.getModifiers().contains(Modifier.ABSTRACT)) {
            return Optional.empty();
        }
        List<String> ordered = List.copyOf(names);
        String className = environment.getElementUtils().getBinaryName(type).toString();
        String text = (description(type, "value") + "\n\n" + description(type, "extended"))
                .strip()
                .replace("_FUNC_", ordered.get(0));
        return kind(type.asType(), environment.getTypeUtils())
                .map(kind -> new FunctionEntry(
                        ordered.get(0),
                        ordered.subList(1, ordered.size()),
                        kind,
                        className,
                        className,
                        text,
                        List.of(),
                        Arrays.stream(type.getAnnotationsByType(Example.class))
                                .map(Documentation::example)
                                .toList()));
    }

    /** Empty too for a generated class, which its source already stands for. */
    private static Optional<FunctionEntry.Kind> kind(TypeMirror type, Types types) {
        if (type.getKind() != TypeKind.DECLARED) {
            return Optional.empty();
        }
        String name = ((TypeElement) types.asElement(type)).getQualifiedName().toString();
        if (KINDS.containsKey(name) || name.startsWith("dev.udfkit.runtime.")) {
            return Optional.ofNullable(KINDS.get(name));
        }
        return types.directSupertypes(type).stream()
                .flatMap(parent -> kind(parent, types).stream())
                .findFirst();
    }

    private static String description(TypeElement type, String member) {
        return type.getAnnotationMirrors().stream()
                .filter(annotation -> ((TypeElement)
                                annotation.getAnnotationType().asElement())
                        .getQualifiedName()
                        .contentEquals(HIVE + "exec.Description"))
                .flatMap(annotation -> annotation.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
                .map(entry -> String.valueOf(entry.getValue().getValue()))
                .findFirst()
                .orElse("");
    }
}
