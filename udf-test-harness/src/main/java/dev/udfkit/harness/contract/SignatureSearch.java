package dev.udfkit.harness.contract;

import dev.udfkit.engine.files.Schemas;
import dev.udfkit.harness.bytecode.OwnCode;
import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Given;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.generate.EdgeValues;
import dev.udfkit.harness.generate.Vocabulary;
import dev.udfkit.harness.value.HiveTypes;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/**
 * Finds the argument types that a function accepts, by planning calls. A refusal from a line not seen before means
 * progress, so the search then varies that call one position at a time.
 */
final class SignatureSearch {
    /** A call that planning rejected with something other than an argument error. */
    record Crash(List<Parameter> parameters, Throwable failure) {}

    private static final int MAX_ARITY = 6;
    private static final int TOO_MANY = 9;
    private static final int MAX_EXPANSIONS_PER_ARITY = 14;
    private static final int MAX_CRASHES = 60;
    private static final int MAX_NAMED_TYPES = 6;
    private static final Pattern COMPLEX_TYPE = Pattern.compile("\\b(?:array|map|struct)<(?:[\\w<>():,]|(?<=[,:]) )*>");
    private static final Pattern FIRST_NUMBER = Pattern.compile("(?<![(,\\d])\\d+|first|second|third|fourth");
    private static final List<TypeInfo> COMMON_TYPES = Stream.of(
                    "string",
                    "int",
                    "double",
                    "array<string>",
                    "bigint",
                    "boolean",
                    "decimal(10,2)",
                    "array<int>",
                    "binary",
                    "map<string,string>",
                    "date",
                    "timestamp",
                    "struct<a:int,b:string>",
                    "array<double>",
                    "map<string,int>",
                    "array<struct<a:int,b:string>>",
                    "array<array<string>>",
                    "array<bigint>",
                    "map<string,double>")
            .map(HiveTypes::parse)
            .toList();
    private static final int CORE_TYPES = 6;

    /** Tried only for a function that accepts none of the common types. */
    private static final List<String> RARE_TYPES = List.of(
            "float",
            "smallint",
            "tinyint",
            "varchar(20)",
            "char(20)",
            "interval_day_time",
            "interval_year_month",
            "timestamp with local time zone",
            "array<float>",
            "array<boolean>",
            "array<binary>",
            "array<date>",
            "array<timestamp>",
            "array<decimal(10,2)>",
            "array<array<double>>",
            "array<map<string,string>>",
            "map<int,int>",
            "map<int,string>",
            "map<int,float>",
            "map<bigint,double>",
            "map<string,bigint>",
            "map<string,array<string>>",
            "struct<a:double,b:double>",
            "struct<a:string,b:string>",
            "struct<a:int,b:int>",
            "struct<a:bigint,b:bigint>",
            "struct<a:string,b:double>",
            "struct<a:double,b:double,c:double>",
            "array<struct<a:double,b:double>>",
            "array<struct<a:string,b:string>>",
            "array<struct<a:string,b:double>>",
            "uniontype<int,string>");

    private final Host host;
    private final Vocabulary vocabulary;
    private final List<Parameter> columns = new ArrayList<>();
    private final List<Parameter> constants = new ArrayList<>();
    private final Set<List<Parameter>> tried = new HashSet<>();
    private final Map<String, List<Parameter>> accepted = new LinkedHashMap<>();
    private final List<Crash> crashes = new ArrayList<>();
    private @Nullable Throwable firstRefusal;

    SignatureSearch(Host host, Vocabulary vocabulary, Random random) {
        this.host = host;
        this.vocabulary = vocabulary;
        OwnCode code = host.subject().code();
        for (TypeInfo type : Stream.of(COMMON_TYPES.stream(), ownStructs(code), namedTypes(code))
                .flatMap(types -> types)
                .distinct()
                .toList()) {
            columns.add(Parameter.column(type));
            Object plain = Vocabulary.asNumber(
                            HiveTypes.leaves(type).findFirst().orElseThrow(), BigDecimal.valueOf(2))
                    .orElse(null);
            constants.add(Parameter.constant(
                    type,
                    type instanceof PrimitiveTypeInfo && plain != null
                            ? plain
                            : vocabulary.ordinary(type, random, true)));
        }
    }

    /** A function that insists on one complex type spells it out, in a check or in a message. */
    private static Stream<TypeInfo> namedTypes(OwnCode code) {
        return code.texts()
                .flatMap(text ->
                        COMPLEX_TYPE.matcher(text.toLowerCase(Locale.ROOT)).results())
                .flatMap(named -> Schemas.type(named.group()).stream())
                .filter(type -> HiveTypes.leaves(type)
                        .allMatch(leaf -> !EdgeValues.of(leaf).isEmpty()))
                .distinct()
                .limit(MAX_NAMED_TYPES);
    }

    /** A function that looks fields up by name has those names among its constants. */
    private static Stream<TypeInfo> ownStructs(OwnCode code) {
        List<String> names = code.strings().stream()
                .filter(text -> text.matches("[a-z]\\w{0,30}"))
                .map(text -> text.toLowerCase(Locale.ROOT))
                .distinct()
                .limit(8)
                .toList();
        if (names.isEmpty() || !code.calls(".*\\.(getStructFieldRef|getFieldName)\\(")) {
            return Stream.empty();
        }
        return COMMON_TYPES.stream()
                .limit(3)
                .map(field -> TypeInfoFactory.getStructTypeInfo(names, Collections.nCopies(names.size(), field)))
                .flatMap(struct -> Stream.of(struct, TypeInfoFactory.getListTypeInfo(struct)));
    }

    /** The conditions under which a faulty function may still work, so that the laws have a baseline. */
    static List<Conditions> baselines(Subject subject) {
        List<Conditions> plain = Stream.of(Form.WRITABLE, Form.JAVA, Form.LAZY_TEXT)
                .map(Conditions::of)
                .toList();
        return subject.kind() == Subject.Kind.AGGREGATE
                ? Stream.concat(plain.stream(), plain.stream().map(Conditions::inTwoStages))
                        .toList()
                : plain;
    }

    Collection<List<Parameter>> accepted() {
        return accepted.values();
    }

    List<Crash> crashes() {
        return crashes;
    }

    @Nullable
    Throwable firstRefusal() {
        return firstRefusal;
    }

    /** Tries a documented call with columns, and then with more and more constants. */
    Optional<Sample> accept(Sample call) {
        return Given.readings(call, Set.of())
                .limit(60)
                .filter(reading -> probe(reading.parameters()) == null)
                .findFirst();
    }

    void searchBlindly() {
        Throwable tooMany = refusal(Collections.nCopies(TOO_MANY, columns.get(0)));
        Throwable none = probe(List.of());
        Set<String> countChecks = Stream.of(tooMany, none)
                .filter(Objects::nonNull)
                .map(SignatureSearch::origin)
                .collect(Collectors.toSet());
        for (int arity = 1; arity <= MAX_ARITY; arity++) {
            search(arity, countChecks);
        }
        // One check of everything at once gives no sign of progress.
        for (int arity = 1; arity <= 4 && accepted.isEmpty(); arity++) {
            List<Parameter> core = arity < 4 ? columns.subList(0, CORE_TYPES + 2) : columns.subList(0, CORE_TYPES);
            product(
                            arity,
                            arity < 3
                                    ? Stream.concat(columns.stream(), constants.stream())
                                            .toList()
                                    : core)
                    .forEach(this::probe);
        }
        if (accepted.isEmpty()) {
            List<Parameter> all = Stream.concat(
                            columns.stream(),
                            RARE_TYPES.stream().map(HiveTypes::parse).map(Parameter::column))
                    .toList();
            product(1, all).forEach(this::probe);
            product(2, all).forEach(this::probe);
        }
        if (accepted.isEmpty()) {
            searchBehindACode();
        }
    }

    /** A first argument may be a constant that picks an operation by one of the numbers in the function's code. */
    private void searchBehindACode() {
        TypeInfo text = TypeInfoFactory.stringTypeInfo;
        for (Object code : vocabulary.codes()) {
            Parameter first = Parameter.constant(TypeInfoFactory.intTypeInfo, code);
            for (Parameter second : columns) {
                probe(List.of(first, second));
                probe(List.of(first, second, Parameter.constant(text, Vocabulary.DATE_PATTERN)));
            }
        }
    }

    private void search(int arity, Set<String> countChecks) {
        Deque<List<Parameter>> queue = new ArrayDeque<>();
        columns.forEach(column -> queue.add(Collections.nCopies(arity, column)));
        Set<String> seen = new HashSet<>();
        int expansions = 0;
        int wrongCounts = 0;
        for (int probes = 0; !queue.isEmpty(); probes++) {
            List<Parameter> call = queue.removeFirst();
            if (tried.contains(call)) {
                continue;
            }
            Throwable failure = probe(call);
            if (failure instanceof UDFArgumentLengthException && ++wrongCounts > probes && probes == 2) {
                return;
            }
            if (failure != null && countChecks.contains(origin(failure))) {
                continue;
            }
            // The first few accepted calls are varied too, to find overloads.
            String novelty = failure == null ? "accepted " + Math.min(seen.size(), 2) : fingerprint(failure);
            if (seen.add(novelty) && expansions++ < MAX_EXPANSIONS_PER_ARITY) {
                addNeighbours(call, failure != null, queue);
            }
        }
        if (arity == 2 && !seen.isEmpty()) {
            product(arity, columns).forEach(this::probe);
        }
    }

    private void addNeighbours(List<Parameter> call, boolean refused, Deque<List<Parameter>> queue) {
        for (int i = 0; i < call.size(); i++) {
            int position = i;
            Parameter old = call.get(i);
            Stream<Parameter> values = refused && old.isConstant() && old.type() instanceof PrimitiveTypeInfo leaf
                    ? vocabulary.options(leaf).stream().map(option -> Parameter.constant(leaf, option))
                    : Stream.empty();
            Stream.of(columns.stream(), refused ? constants.stream() : Stream.<Parameter>empty(), values)
                    .flatMap(options -> options)
                    .forEach(option -> queue.add(Sample.replace(call, position, option)));
        }
    }

    private static List<List<Parameter>> product(int arity, List<Parameter> options) {
        List<List<Parameter>> calls = List.of(List.of());
        for (int i = 0; i < arity; i++) {
            calls = calls.stream()
                    .flatMap(start -> options.stream()
                            .map(next -> Stream.concat(start.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        return calls;
    }

    /** Plans a call and records the outcome. Gives the failure, or null if it is accepted under some baseline. */
    @Nullable
    Throwable probe(List<Parameter> call) {
        boolean isNew = tried.add(call);
        Throwable failure = refusal(call);
        if (failure == null) {
            accepted.putIfAbsent(call.toString(), call);
        } else if (isNew) {
            firstRefusal =
                    firstRefusal == null || firstRefusal instanceof UDFArgumentLengthException ? failure : firstRefusal;
            if (!Failures.isArgumentError(failure) && crashes.size() < MAX_CRASHES) {
                crashes.add(new Crash(call, failure));
            }
        }
        return failure;
    }

    /** The same, without recording. */
    @Nullable
    Throwable refusal(List<Parameter> call) {
        Throwable first = null;
        for (Conditions conditions : baselines(host.subject())) {
            if (first == null
                    || !Failures.isArgumentError(first)
                    || (conditions.staged() && conditions.form(0) == Form.WRITABLE)) {
                Throwable failure = host.plan(call, conditions).refusal();
                if (failure == null) {
                    return null;
                }
                first = first == null ? failure : first;
            }
        }
        return first;
    }

    /** Where an exception was thrown. */
    static String origin(Throwable failure) {
        Throwable root = Failures.root(failure);
        StackTraceElement[] stack = root.getStackTrace();
        StringBuilder origin = new StringBuilder(root.getClass().getName());
        for (int i = 0; i < stack.length && !stack[i].getClassName().startsWith(Host.class.getPackageName()); i++) {
            origin.append(' ').append(stack[i].getMethodName()).append(stack[i].getLineNumber());
        }
        return origin.toString();
    }

    /** The same, and which argument it names, since one line in a loop may check them all. */
    private static String fingerprint(Throwable failure) {
        Matcher number = FIRST_NUMBER.matcher(String.valueOf(failure.getMessage()));
        Object argument = failure instanceof UDFArgumentTypeException typed
                ? typed.getArgumentId()
                : number.find() ? number.group() : "";
        return origin(failure) + " #" + argument;
    }
}
