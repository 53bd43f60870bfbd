package dev.udfkit.verifier.jar;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import dev.udfkit.verifier.engine.EngineClasses;
import dev.udfkit.verifier.engine.JdkClasses;
import dev.udfkit.verifier.engine.Namespaces;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** A jar's functions, found by their base class, and what the jar itself says of them. */
public final class FunctionJar {
    private static final Pattern LOOKS_LIKE_FUNCTION = Pattern.compile("(?i).*UD[AT]?F[^/]*");

    private final Archive archive;
    private final List<Archive> companions;
    private final EngineClasses hive;
    private final List<FunctionEntry> index;
    private final List<Registration> registrations;
    private final Map<String, Ancestry> ancestries = new HashMap<>();
    private final List<JarFunction> functions = new ArrayList<>();
    private final List<String> describedNonFunctions = new ArrayList<>();

    /** @param hiddenBy a superclass that is nowhere to be found, and so might be a function's base */
    private record Ancestry(
            @Nullable BaseClass base, @Nullable String hiddenBy) {
        static final Ancestry PLAIN = new Ancestry(null, null);
    }

    /** @param hive the bundled engine's classes, since a function may extend a built-in one */
    public FunctionJar(Archive archive, List<Archive> companions, EngineClasses hive) throws IOException {
        this.archive = archive;
        this.companions = companions;
        this.hive = hive;
        byte[] indexBytes = archive.read(FunctionIndex.RESOURCE);
        this.index = indexBytes == null
                ? List.of()
                : FunctionIndex.read(new ByteArrayInputStream(indexBytes)).functions();
        this.registrations = Registration.in(archive, index);
        findFunctions();
        if (functions.isEmpty() && registrations.isEmpty() && describedNonFunctions.isEmpty()) {
            throw new IOException(archive.path() + " has no functions: no class in it extends UDF, GenericUDF,"
                    + " GenericUDTF, UDAF or GenericUDAFResolver");
        }
    }

    public Archive archive() {
        return archive;
    }

    /** The jar, then those that are deployed with it. */
    public List<Archive> archives() {
        return Stream.concat(Stream.of(archive), companions.stream()).toList();
    }

    /** Sorted by class. */
    public List<JarFunction> functions() {
        return functions;
    }

    public List<Registration> registrations() {
        return registrations;
    }

    /** The binary names of top-level classes that {@code @Description} names as functions, and that are none. */
    public List<String> describedNonFunctions() {
        return describedNonFunctions;
    }

    /** The bytes of a class of the jar or of a companion, as a JVM of the given level sees it. */
    public byte @Nullable [] readClass(String name, int java) {
        byte[] bytes = archive.readClass(name, java);
        for (int i = 0; bytes == null && i < companions.size(); i++) {
            bytes = companions.get(i).readClass(name, java);
        }
        return bytes;
    }

    private void findFunctions() {
        Map<String, List<String>> namesByClass = registrations.stream()
                .collect(Collectors.groupingBy(
                        Registration::className, Collectors.mapping(Registration::name, Collectors.toList())));
        Map<String, List<FunctionEntry>> entriesByClass =
                index.stream().collect(Collectors.groupingBy(FunctionEntry::className));
        for (String name : archive.classNames()) {
            ClassNode type = ClassFiles.parse(name, archive.read(name + ".class"), false);
            if (type == null || !ClassFiles.isConcrete(type)) {
                continue;
            }
            String className = ClassFiles.binaryName(name);
            List<String> names = namesByClass.getOrDefault(className, describedNames(type));
            Ancestry ancestry = ancestryOfSupertypes(type);
            boolean isFunction = ancestry.base != null
                    || (ancestry.hiddenBy != null
                            && (!names.isEmpty()
                                    || LOOKS_LIKE_FUNCTION
                                            .matcher(ancestry.hiddenBy)
                                            .matches()));
            if (isFunction && !isHives(name) && (type.outerClass == null || !names.isEmpty())) {
                List<FunctionEntry> entries = entriesByClass.getOrDefault(className, List.of());
                String source = entries.isEmpty() ? className : entries.get(0).source();
                functions.add(new JarFunction(
                        className,
                        ancestry.base,
                        names.stream().distinct().toList(),
                        entries,
                        locationOf(source, names)));
            } else if (!isFunction && !describedNames(type).isEmpty() && !name.contains("$") && !isHives(name)) {
                describedNonFunctions.add(className);
            }
        }
    }

    /** A jar that wrongly bundles Hive, moved or not, holds all its built-in functions too. */
    private boolean isHives(String name) {
        String original = Namespaces.beforeRelocation(name);
        return original.startsWith("org/apache/hadoop/hive/ql/") && hiveClass(original) != null;
    }

    /** For a generated function, the author's annotated method. */
    private String locationOf(String className, List<String> names) {
        String name = ClassFiles.internalName(className);
        ClassNode type = ClassFiles.parse(name, readClass(name, JdkClasses.RUNNING), true);
        if (type == null) {
            return "";
        }
        return type.methods.stream()
                .filter(method -> method.invisibleAnnotations != null
                        && method.invisibleAnnotations.stream()
                                .anyMatch(annotation -> ClassFiles.value(annotation, "value") instanceof String sqlName
                                        && names.contains(sqlName)))
                .map(method -> ClassFiles.location(type, ClassFiles.firstLine(method)))
                .findFirst()
                .orElse(ClassFiles.location(type));
    }

    private static List<String> describedNames(ClassNode type) {
        if (!(ClassFiles.value(ClassFiles.annotation(type, "ql/exec/Description"), "name") instanceof String names)) {
            return List.of();
        }
        return Stream.of(names.toLowerCase(Locale.ROOT).split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private Ancestry ancestryOfSupertypes(ClassNode type) {
        for (String supertype : ClassFiles.directSupertypes(type)) {
            Ancestry ancestry = ancestryOf(supertype);
            if (ancestry.base != null) {
                return ancestry;
            }
        }
        return type.superName == null ? Ancestry.PLAIN : ancestryOf(type.superName);
    }

    private Ancestry ancestryOf(String name) {
        Ancestry known = ancestries.putIfAbsent(name, Ancestry.PLAIN);
        if (known != null || Namespaces.isJdk(name)) {
            return known == null ? Ancestry.PLAIN : known;
        }
        String original = Namespaces.beforeRelocation(name);
        Optional<BaseClass> base = BaseClass.named(original);
        Ancestry ancestry;
        if (base.isPresent()) {
            ancestry = new Ancestry(base.get(), null);
        } else {
            ClassNode type = ClassFiles.parse(name, readClass(name, JdkClasses.RUNNING), false);
            if (type == null && original.startsWith("org/apache/hadoop/hive/ql/")) {
                type = hiveClass(original);
            }
            ancestry = type == null ? new Ancestry(null, name) : ancestryOfSupertypes(type);
        }
        ancestries.put(name, ancestry);
        return ancestry;
    }

    private @Nullable ClassNode hiveClass(String name) {
        EngineClasses.Supplied supplied = hive.find(name);
        return supplied == null ? null : ClassFiles.parse(name, supplied.read(), false);
    }
}
