package dev.udfkit.harness.contract;

import static java.util.Objects.requireNonNull;

import dev.udfkit.harness.HiveArbitraries;
import dev.udfkit.harness.call.Conditions;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.generate.EdgeValues;
import dev.udfkit.harness.generate.RandomValues;
import dev.udfkit.harness.generate.Vocabulary;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Finds rows of one signature on which a function succeeds, and as many different results as it can. */
final class RowSearch {
    private static final int QUICK_ROWS = 5;
    private static final int RANDOM_ROWS = 30;
    private static final int FORMAT_ROWS = 12;
    private static final int PERSISTENT_ROWS = 500;
    private static final int MAX_RESULT_PARTS = 2000;

    /** A call that worked. Its result is informative unless it is NULL or empty. */
    record Call(List<@Nullable Object> row, String result, boolean informative) {}

    private final Host host;
    private final Vocabulary vocabulary;
    private final Random random;
    private final List<Parameter> signature;
    private final Map<Integer, List<@Nullable Object>> supplied;
    private final boolean[] small;
    private final Set<String> tried = new HashSet<>();
    private final List<Call> ordinary = new ArrayList<>();
    private final List<Sample> failedCalls = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();
    private final Set<Integer> formatted = new HashSet<>();
    private List<List<@Nullable Object>> known = List.of();
    private Conditions baseline = Conditions.of(Form.WRITABLE);
    private String resultType = "";
    private boolean exhausting;

    /** The supplied values, by position, come from the user's generators. */
    RowSearch(
            Host host,
            Vocabulary vocabulary,
            Random random,
            List<Parameter> signature,
            Map<Integer, List<@Nullable Object>> supplied) {
        this.host = host;
        this.vocabulary = vocabulary;
        this.random = random;
        this.signature = signature;
        this.supplied = supplied;
        this.small = new boolean[signature.size()];
        Arrays.fill(small, true);
    }

    List<Parameter> signature() {
        return signature;
    }

    List<TypeInfo> types() {
        return signature.stream().map(Parameter::type).toList();
    }

    boolean worksOn(List<@Nullable Object> row) {
        return worked(host.run(Sample.of(signature, row), baseline));
    }

    Conditions baseline() {
        return baseline;
    }

    String resultType() {
        return resultType;
    }

    List<Call> ordinary() {
        return ordinary;
    }

    boolean works() {
        return !ordinary.isEmpty();
    }

    boolean isInformative() {
        return ordinary.stream().anyMatch(Call::informative);
    }

    /** What the failed calls threw, in the order of {@link #failedCalls}. */
    List<Throwable> failures() {
        return failures;
    }

    List<Sample> failedCalls() {
        return failedCalls;
    }

    /** Tries the given rows and a few more, under the baseline in which most of them work. */
    RowSearch quickly(List<List<@Nullable Object>> known) {
        if (host.ranOutOfMemory()) {
            exhausting = true;
            return this;
        }
        this.known = known;
        List<List<@Nullable Object>> rows = new ArrayList<>(known);
        while (rows.size() < known.size() + QUICK_ROWS) {
            rows.add(
                    row(i -> signature.get(i).value() != null ? signature.get(i).value() : draw(i)));
        }
        long fewest = Long.MAX_VALUE;
        for (Conditions conditions : SignatureSearch.baselines(host.subject())) {
            List<Trace> traces = rows.stream()
                    .map(row -> host.run(Sample.of(signature, row), conditions))
                    .toList();
            long failed = traces.stream().filter(trace -> !worked(trace)).count();
            if (failed < fewest) {
                fewest = failed;
                baseline = conditions;
            }
            boolean mayBeMode = host.subject().kind() == Subject.Kind.AGGREGATE && failed == rows.size();
            if (fewest == 0 || (!mayBeMode && traces.stream().noneMatch(trace -> Failures.isCrash(trace.failure())))) {
                break;
            }
        }
        rows.forEach(row -> attempt(row).ifPresent(ordinary::add));
        return this;
    }

    /** If serialised values get a result where text as bytes does not, they alone are used for binary arguments. */
    void adopt(Supplier<List<byte[]>> serialised) {
        List<Integer> positions = IntStream.range(0, signature.size())
                .filter(i -> type(i).equals(TypeInfoFactory.binaryTypeInfo) && !supplied.containsKey(i))
                .boxed()
                .toList();
        if (exhausting
                || positions.isEmpty()
                || ordinary.stream().filter(Call::informative).count() == tried.size()) {
            return;
        }
        List<List<@Nullable Object>> rows = Stream.concat(
                        Stream.of(row(this::half)), Stream.generate(() -> row(this::draw)))
                .limit(FORMAT_ROWS)
                .toList();
        long withText = results(rows);
        List<@Nullable Object> understood = new ArrayList<>();
        for (byte[] value : serialised.get()) {
            List<List<@Nullable Object>> withValue = rows.stream()
                    .map(row -> row(i -> positions.contains(i) ? value : row.get(i)))
                    .toList();
            if (results(withValue) > 2 * withText) {
                understood.add(value);
            }
        }
        if (!understood.isEmpty()) {
            // A sample of the user's is still good, and is among the calls that gave a result.
            ordinary.removeIf(call -> !known.contains(call.row));
            positions.forEach(position -> supplied.put(position, understood));
            formatted.addAll(positions);
        }
    }

    /** Bytes of another format can be misread as a huge length, and that is not provoked twice. */
    private long results(List<List<@Nullable Object>> rows) {
        return rows.stream()
                .takeWhile(row -> !host.ranOutOfMemory())
                .map(row -> host.run(Sample.of(signature, row), baseline))
                .filter(trace ->
                        trace.succeeded() && trace.outcomes().stream().anyMatch(outcome -> outcome.value() != null))
                .count();
    }

    /** What is asked of a sketch is often a fraction. */
    private @Nullable Object half(int position) {
        return type(position).getTypeName().matches("float|double")
                ? Values.plain(type(position), 0.5)
                : draw(position);
    }

    /** Goes on with random rows, then with every word at every string position. */
    void thoroughly() {
        for (int i = 0; i < PERSISTENT_ROWS && (i < RANDOM_ROWS || !isInformative()); i++) {
            if (i == PERSISTENT_ROWS / 2 && !works()) {
                Arrays.fill(small, false);
            }
            if (i >= RANDOM_ROWS && !works() && failures.stream().noneMatch(Failures::isCrash)) {
                // NULL may have a meaning inside an argument, as a wildcard has.
                attempt(row(position -> supplied.containsKey(position)
                                ? draw(position)
                                : vocabulary.ragged(type(position), random, small[position])))
                        .filter(Call::informative)
                        .ifPresent(ordinary::add);
            }
            attempt(row(position -> random.nextInt(3) == 0
                                    && signature.get(position).type().equals(TypeInfoFactory.stringTypeInfo)
                            ? RandomValues.pick(vocabulary.words(small[position]), random)
                            : draw(position)))
                    .ifPresent(ordinary::add);
            if (i == RANDOM_ROWS - 1) {
                sweepWords();
                sweepListsOfWords();
            }
        }
        if (works()) {
            Magnitudes magnitudes = new Magnitudes(host, baseline);
            List<Call> best = best(3);
            for (int i = 0; i < small.length; i++) {
                int position = i;
                small[i] =
                        best.stream().anyMatch(call -> magnitudes.costGrows(Sample.of(signature, call.row), position));
            }
            sweepWords();
            for (int i = 0; i < RANDOM_ROWS && !signature.isEmpty(); i++) {
                attempt(varied(position -> vocabulary.ordinary(type(position), random, true)))
                        .ifPresent(ordinary::add);
            }
        }
    }

    private void sweepWords() {
        for (int i = 0; i < signature.size(); i++) {
            if (type(i).equals(TypeInfoFactory.stringTypeInfo) && !supplied.containsKey(i)) {
                List<@Nullable Object> start = works() ? best(1).get(0).row : row(this::draw);
                for (String word : vocabulary.words(small[i])) {
                    attempt(Sample.<@Nullable Object>replace(start, i, word)).ifPresent(ordinary::add);
                }
            }
        }
    }

    /** Where each element must parse, a list of mixed words seldom does. */
    private void sweepListsOfWords() {
        for (int i = 0; i < signature.size() && !works(); i++) {
            if (type(i).equals(TypeInfoFactory.getListTypeInfo(TypeInfoFactory.stringTypeInfo))
                    && !supplied.containsKey(i)) {
                for (String word : vocabulary.words(true)) {
                    attempt(Sample.<@Nullable Object>replace(row(this::draw), i, List.of(word, word)))
                            .ifPresent(ordinary::add);
                }
            }
        }
    }

    /** Calls that work with a NULL, an empty value or an extreme at one position. */
    List<Call> edges() {
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < signature.size(); i++) {
            List<@Nullable Object> values = new ArrayList<>(Collections.singletonList(null));
            if (formatted.contains(i)) {
                // Any bytes but those of the format are only bad input.
                attempt(Sample.replace(best(1).get(0).row, i, null)).ifPresent(calls::add);
                continue;
            }
            if (type(i) instanceof PrimitiveTypeInfo leaf
                    && (!small[i] || leaf.equals(TypeInfoFactory.stringTypeInfo))) {
                values.addAll(EdgeValues.of(leaf));
            }
            RandomGenerator<Object> anything = HiveArbitraries.of(type(i)).generator(RANDOM_ROWS);
            for (int n = 0; n < 6; n++) {
                values.add(vocabulary.ragged(type(i), random, small[i]));
                values.add(small[i] ? null : anything.next(random).value());
            }
            List<Call> starts = best(4);
            for (Object value : values) {
                attempt(Sample.replace(RandomValues.pick(starts, random).row, i, value))
                        .ifPresent(calls::add);
            }
        }
        return calls;
    }

    /** Up to that many ordinary calls: informative ones first, and no result twice before every result once. */
    List<Call> best(int count) {
        return varied(ordinary, count);
    }

    static List<Call> varied(List<Call> calls, int count) {
        Map<String, Integer> seen = new HashMap<>();
        IdentityHashMap<Call, Integer> rank = new IdentityHashMap<>();
        calls.forEach(call ->
                rank.put(call, 2 * seen.merge(call.result, 1, Integer::sum) + (call.informative ? 0 : 3)));
        return calls.stream()
                .sorted(Comparator.comparing(call -> rank.getOrDefault(call, 0)))
                .limit(count)
                .toList();
    }

    private List<@Nullable Object> varied(IntFunction<@Nullable Object> value) {
        int position = random.nextInt(signature.size());
        return Sample.replace(
                RandomValues.pick(best(8), random).row,
                position,
                supplied.containsKey(position) ? draw(position) : value.apply(position));
    }

    private List<@Nullable Object> row(IntFunction<@Nullable Object> value) {
        return IntStream.range(0, signature.size()).mapToObj(value).toList();
    }

    private @Nullable Object draw(int position) {
        List<@Nullable Object> own = supplied.get(position);
        return own == null
                ? vocabulary.ordinary(type(position), random, small[position])
                : RandomValues.pick(own, random);
    }

    private TypeInfo type(int position) {
        return signature.get(position).type();
    }

    private Optional<Call> attempt(List<@Nullable Object> row) {
        // Filling the heap is slow, and once is enough for a finding.
        if (exhausting || !tried.add(Values.sql(row))) {
            return Optional.empty();
        }
        Sample call = Sample.of(signature, row);
        Trace trace = host.run(call, baseline);
        resultType = resultType.isEmpty() ? trace.resultType() : resultType;
        if (!worked(trace)) {
            exhausting |= Failures.causedBy(trace.failure(), OutOfMemoryError.class);
            failedCalls.add(call);
            failures.add(requireNonNull(trace.failure()));
            return Optional.empty();
        }
        List<?> results = trace.outcomes().stream()
                .map(Outcome::value)
                .filter(value -> value != null && !value.equals(List.of()))
                .toList();
        AtomicInteger parts = new AtomicInteger();
        if (Values.anyPart(results, part -> parts.incrementAndGet() > MAX_RESULT_PARTS)) {
            return Optional.empty();
        }
        // Counted among the NULL results, a rare unreadable one would never be picked.
        return Optional.of(
                trace.succeeded()
                        ? new Call(row, Values.sql(results), !results.isEmpty())
                        : new Call(row, "unreadable", true));
    }

    /** An unreadable result is a finding, and shows all the same that the call got through. */
    static boolean worked(Trace trace) {
        return trace.planned()
                && trace.outcomes().stream()
                        .allMatch(outcome -> outcome.succeeded() || outcome.failure() instanceof UnreadableResult);
    }
}
