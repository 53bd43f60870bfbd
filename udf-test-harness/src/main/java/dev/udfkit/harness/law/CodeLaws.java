package dev.udfkit.harness.law;

import static java.util.stream.Collectors.joining;

import dev.udfkit.harness.bytecode.AmbientCalls;
import dev.udfkit.harness.bytecode.StaticWrites;
import dev.udfkit.harness.call.Arguments;
import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.ScalarInstance;
import dev.udfkit.harness.call.Stage;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.report.Fault;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDAFEvaluator;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver2;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;

/** Laws that are checked on a function's declarations and bytecode. */
@SuppressWarnings("deprecation") // The older styles are among those checked.
public final class CodeLaws {
    private static final Pattern HADOOP_TWIN =
            Pattern.compile("org\\.apache\\.hadoop\\.io\\.(Double|Short|Byte)Writable");
    private static final Pattern OLD_TIME_CLASS =
            Pattern.compile("(java\\.sql\\.(Date|Timestamp)|\\S*serde2\\.io\\.(Date|Timestamp)Writable)\\b");

    private CodeLaws() {}

    /** Calls nothing. */
    public static List<Violation> onBytecode(Subject subject) {
        AmbientCalls ambient = new AmbientCalls(subject.code());
        List<Violation> found = new ArrayList<>();
        ambient.defaultCharset()
                .ifPresent(suspect ->
                        found.add(Violation.of(Fault.DEFAULT_CHARSET, suspect).asWarning()));
        ambient.defaultZoneOrLocale()
                .ifPresent(suspect -> found.add(
                        Violation.of(Fault.DEFAULT_ZONE_LOCALE, suspect).asWarning()));
        if (!subject.mayVary()) {
            ambient.clock().ifPresent(suspect -> found.add(Violation.of(Fault.UNDECLARED_NONDETERMINISM, suspect)));
        }
        reflectedMethods(subject.type()).forEach(method -> declaration(method).ifPresent(found::add));
        Class<?> type = subject.type();
        if (GenericUDAFResolver.class.isAssignableFrom(type) && !GenericUDAFResolver2.class.isAssignableFrom(type)) {
            found.add(Violation.of(
                            Fault.SIGNATURE_NOT_PORTABLE,
                            "it implements only the older GenericUDAFResolver",
                            null,
                            null)
                    .onlyOn("spark", "flink"));
        }
        return found;
    }

    /** Looks at what static fields hold, so it loads the class, and is best asked once the function has run. */
    public static Optional<Violation> staticWrites(Subject subject) {
        return new StaticWrites(subject.code()).first().map(suspect -> Violation.of(Fault.STATIC_STATE, suspect));
    }

    /** What only some engines need, and many sound functions do not offer; so it counts once an engine is named. */
    public static List<Violation> onNamedEngines(Subject subject) {
        Class<?> type = subject.type();
        return GenericUDAFResolver2.class.isAssignableFrom(type)
                        && !AbstractGenericUDAFResolver.class.isAssignableFrom(type)
                ? List.of(Violation.of(
                                Fault.SIGNATURE_NOT_PORTABLE,
                                "Spark registers only resolvers that extend AbstractGenericUDAFResolver",
                                null,
                                null)
                        .onlyOn("spark"))
                : List.of();
    }

    /** With column statistics, Hive 2.3 sizes a buffer that gives no estimate by its fields, and fails on such a one. */
    public static Optional<Violation> unsizedBuffer(Host host, Sample sample, Conditions conditions) {
        Subject subject = host.subject();
        if (subject.kind() != Subject.Kind.AGGREGATE || subject.isBridged() || subject.isWindowOnly()) {
            return Optional.empty();
        }
        ObjectInspector[] arguments = new Arguments(sample, conditions).inspectors();
        Outcome made = host.attempt(
                sample,
                () -> Outcome.of(Stage.start(subject, arguments, Mode.PARTIAL1, arguments)
                        .newBuffer()));
        if (!(made.value() instanceof GenericUDAFEvaluator.AggregationBuffer buffer)
                || GenericUDAFEvaluator.isEstimable(buffer)) {
            return Optional.empty();
        }
        return Arrays.stream(ObjectInspectorUtils.getDeclaredNonStaticFields(buffer.getClass()))
                // Primitives and arrays count as abstract and final.
                .filter(field -> Modifier.isAbstract(field.getType().getModifiers())
                        && !Modifier.isFinal(field.getType().getModifiers()))
                .findFirst()
                .flatMap(field -> violation(
                        Fault.BUFFER_SIZE_ESTIMATE,
                        "the buffer gives no estimate, and the planner cannot size its field " + field.getName()
                                + ", a " + field.getType().getName()))
                .map(found -> found.asWarning().onlyOn("hive-2.3"));
    }

    /** What a planned function asks of its host. */
    public static Optional<Violation> onPlan(Host host, Sample sample, Conditions conditions) {
        String result = host.plan(sample.parameters(), conditions).resultType();
        if (result.contains("uniontype<") && !sample.signature().contains("uniontype<")) {
            return Optional.of(Violation.of(
                            Fault.SIGNATURE_NOT_PORTABLE,
                            "it returns " + result + ", and the engine has no unions",
                            null,
                            null)
                    .onlyOn("spark", "flink"));
        }
        if (host.subject().kind() != Subject.Kind.SCALAR) {
            return Optional.empty();
        }
        Outcome required = host.attempt(sample, () -> {
            ScalarInstance instance = ScalarInstance.of(host.subject());
            instance.initialize(new Arguments(sample, conditions).inspectors());
            return Outcome.of(Stream.of(
                            instance.function().getRequiredFiles(),
                            instance.function().getRequiredJars())
                    .filter(Objects::nonNull)
                    .flatMap(Arrays::stream)
                    .toList());
        });
        return required.value() instanceof List<?> resources && !resources.isEmpty()
                ? Optional.of(Violation.of(
                                Fault.CONTEXT_UNAVAILABLE,
                                "it asks for " + required + " through a hook that the engine never calls",
                                null,
                                null)
                        .onlyOn("spark"))
                : Optional.empty();
    }

    /** The methods that Hive's bridges find by name. */
    public static List<Method> reflectedMethods(Class<?> type) {
        Stream<Class<?>> owners = UDF.class.isAssignableFrom(type)
                ? Stream.of(type)
                : Arrays.stream(type.getClasses())
                        .filter(nested ->
                                UDAF.class.isAssignableFrom(type) && UDAFEvaluator.class.isAssignableFrom(nested));
        return owners.flatMap(owner -> Arrays.stream(owner.getMethods()))
                .filter(method -> method.getName().matches("evaluate|iterate|terminate") && !method.isBridge())
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    private static Optional<Violation> declaration(Method method) {
        List<Type> types = new ArrayList<>(List.of(method.getGenericParameterTypes()));
        types.add(method.getGenericReturnType());
        String name = method.getName()
                + types.subList(0, types.size() - 1).stream()
                        .map(Type::getTypeName)
                        .collect(joining(", ", "(", ")"));
        if (HADOOP_TWIN.matcher(method.getGenericReturnType().getTypeName()).find()) {
            return violation(
                    Fault.RETURN_INSPECTOR_MISMATCH,
                    name + " returns " + method.getGenericReturnType().getTypeName()
                            + ", which Hive takes for a struct");
        }
        for (Type type : types) {
            if (OLD_TIME_CLASS.matcher(type.getTypeName()).find()) {
                return violation(
                                Fault.DATETIME_CLASS_CHANGE,
                                name + " uses " + type.getTypeName() + ", which Hive no longer maps from 3.1 on")
                        .map(found -> found.onlyOn("hive-3", "hive-4"));
            }
            if (isUntypedCollection(type)) {
                return violation(
                        Fault.SIGNATURE_NOT_PORTABLE,
                        name + " uses " + type.getTypeName() + ", whose elements have no type");
            }
        }
        return Optional.empty();
    }

    private static boolean isUntypedCollection(Type type) {
        if (type instanceof ParameterizedType generic) {
            return Arrays.stream(generic.getActualTypeArguments())
                    .anyMatch(argument -> argument instanceof WildcardType
                            || argument instanceof TypeVariable<?>
                            || argument == Object.class
                            || isUntypedCollection(argument));
        }
        return type instanceof Class<?> raw
                && (Collection.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw));
    }

    private static Optional<Violation> violation(Fault fault, String evidence) {
        return Optional.of(Violation.of(fault, evidence, null, null));
    }
}
