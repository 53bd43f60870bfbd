package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.law.CodeLaws;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a function says about itself, in its index entry, its {@code @Description} and its method signatures.
 *
 * @param signatures declared signatures; constants have no values yet
 * @param complete whether the function declares all its signatures
 * @param calls documented calls
 * @param literals the strings and numbers in its documentation
 */
record Hints(List<List<Parameter>> signatures, boolean complete, List<Sample> calls, List<Object> literals) {
    private static final List<String> FOR_TYPE_VARIABLES =
            List.of("string", "int", "array<string>", "struct<a:int,b:string>");
    private static final Pattern TYPE_VARIABLE = Pattern.compile("\\b[A-Z]\\w*\\b(?!:)");

    private static final ClassValue<Hints> BY_CLASS = new ClassValue<>() {
        @Override
        protected Hints computeValue(Class<?> type) {
            return read(Subject.of(type));
        }
    };

    static Hints of(Subject subject) {
        return BY_CLASS.get(subject.type());
    }

    private static Hints read(Subject subject) {
        Set<List<Parameter>> signatures = new LinkedHashSet<>();
        List<String> names = new ArrayList<>(List.of("_FUNC_"));
        StringBuilder documentation = new StringBuilder();
        entry(subject.type()).ifPresent(entry -> {
            names.addAll(entry.names());
            entry.examples().stream()
                    .filter(example -> example.fails() == null)
                    .forEach(example -> documentation.append(example.call()).append('\n'));
            if (!entry.source().equals(entry.className())) {
                entry.signatures().forEach(signature -> signatures.addAll(expand(signature.parameters())));
            }
        });
        Description description = subject.type().getAnnotation(Description.class);
        if (description != null && documentation.isEmpty()) {
            Arrays.stream(description.name().split(",", -1))
                    .map(String::strip)
                    .filter(name -> !name.isEmpty())
                    .forEach(names::add);
            documentation.append(description.value()).append('\n').append(description.extended());
        }
        CodeLaws.reflectedMethods(subject.type()).stream()
                .filter(method -> !method.getName().equals("terminate"))
                .forEach(method -> signatures.addAll(expand(method)));
        List<Sample> calls = new ArrayList<>();
        for (List<@Nullable Object> call : Literals.calls(documentation.toString(), names)) {
            try {
                calls.add(Given.rows(List.of(call)));
            } catch (IllegalArgumentException mixedTypes) {
                // Hive would convert them; the values still reach the vocabulary as literals.
            }
        }
        return new Hints(
                List.copyOf(signatures),
                !signatures.isEmpty() || subject.isBridged(),
                calls,
                Literals.leaves(documentation.toString()));
    }

    private static Optional<FunctionEntry> entry(Class<?> type) {
        try {
            for (URL index : Collections.list(type.getClassLoader().getResources(FunctionIndex.RESOURCE))) {
                URLConnection connection = index.openConnection();
                // A cached connection would keep a jar open, and read it even after it has been rebuilt.
                connection.setUseCaches(false);
                for (FunctionEntry entry :
                        FunctionIndex.read(connection.getInputStream()).functions()) {
                    if (entry.className().equals(type.getName())) {
                        return Optional.of(entry);
                    }
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the function index beside " + type.getName(), e);
        }
    }

    private static List<List<Parameter>> expand(List<FunctionEntry.Parameter> declared) {
        List<List<Parameter>> signatures = new ArrayList<>();
        for (String variable : FOR_TYPE_VARIABLES) {
            List<Parameter> signature = new ArrayList<>();
            for (FunctionEntry.Parameter parameter : declared) {
                // A map's key must be primitive.
                String text = parameter
                        .type()
                        .replaceAll("map<[A-Z]\\w*", variable.contains("<") ? "map<string" : "map<" + variable);
                TypeInfo type = HiveTypes.parse(TYPE_VARIABLE
                        .matcher(text)
                        .replaceAll(variable)
                        .replaceAll("\\bdecimal\\b(?![(:])", "decimal(10,2)"));
                Parameter each = parameter.constant() ? Parameter.constant(type, null) : Parameter.column(type);
                signature.addAll(Collections.nCopies(parameter.varargs() ? 2 : 1, each));
            }
            signatures.add(signature);
        }
        return signatures;
    }

    /** As Hive's bridge does, takes a last parameter of array type as variadic, and {@code Object} as any type. */
    private static List<List<Parameter>> expand(Method method) {
        Type[] declared = method.getGenericParameterTypes();
        boolean variadic =
                declared.length > 0 && TypeInfoUtils.getArrayElementType(declared[declared.length - 1]) != null;
        List<TypeInfo> types;
        try {
            types = TypeInfoUtils.getParameterTypeInfos(method, declared.length + (variadic ? 1 : 0));
        } catch (RuntimeException hiveCannotTypeIt) {
            return List.of();
        }
        return FOR_TYPE_VARIABLES.stream()
                .map(any -> types.stream()
                        .map(type -> HiveTypes.mapLeaves(type, leaf -> switch (leaf.getPrimitiveCategory()) {
                            case UNKNOWN -> HiveTypes.parse(type instanceof PrimitiveTypeInfo ? any : "string");
                            case DECIMAL -> HiveTypes.parse("decimal(10,2)");
                            default -> leaf;
                        }))
                        .map(Parameter::column)
                        .toList())
                .toList();
    }
}
