package dev.udfkit.harness.contract;

import dev.udfkit.harness.bytecode.OwnCode;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.generate.Vocabulary;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Everything that is learnt about a function before the laws are checked. */
final class Exploration {
    private static final int QUICKLY_TRIED_PER_ARITY = 40;
    private static final int EXPLORED = 8;
    private static final int GENERATED_VALUES = 60;

    private final Host host;
    private final ContractOptions options;
    private final Supplier<List<byte[]>> serialised;
    private final Random random;
    private final Vocabulary vocabulary;
    private final SignatureSearch signatures;
    private final Map<Integer, List<?>> generated = new HashMap<>();
    private final Map<String, RowSearch> searches = new LinkedHashMap<>();
    private final List<RowSearch> declared = new ArrayList<>();
    private final List<Exercise> exercises = new ArrayList<>();

    Exploration(Host host, ContractOptions options) {
        this(host, options, () -> Producers.beside(host.subject().type()));
    }

    /** The supplier gives serialised values, and is asked only if a function turns down other bytes. */
    Exploration(Host host, ContractOptions options, Supplier<List<byte[]>> serialised) {
        this.serialised = serialised;
        this.host = host;
        this.options = options;
        this.random = new Random(options.seed);
        Hints hints = Hints.of(host.subject());
        OwnCode code = host.subject().code();
        List<Object> constants = new ArrayList<>(hints.literals());
        constants.addAll(code.strings());
        constants.addAll(code.numbers());
        // A char constant is a number in bytecode.
        code.numbers().stream()
                .filter(number -> number instanceof Integer point && point > ' ' && point < 127)
                .map(number -> Character.toString(number.intValue()))
                .filter(text -> text.matches("\\W"))
                .limit(6)
                .forEach(constants::add);
        this.vocabulary = new Vocabulary(constants, random);
        this.signatures = new SignatureSearch(host, vocabulary, random);
        options.generators.forEach((position, generator) -> generated.put(position, draw(generator)));
        explore(hints);
    }

    SignatureSearch signatures() {
        return signatures;
    }

    /** One for each signature that was called. */
    Collection<RowSearch> searches() {
        return searches.values();
    }

    /** Those for the signatures that the function or its user has stated. */
    List<RowSearch> declared() {
        return declared;
    }

    List<Exercise> exercises() {
        return exercises;
    }

    private void explore(Hints hints) {
        List<Sample> calls = Stream.concat(options.samples.stream(), hints.calls().stream())
                .flatMap(call -> signatures.accept(call).stream())
                .toList();
        Stream.concat(options.signatures.stream(), hints.signatures().stream())
                .forEach(signature -> declared.add(search(signature, calls)));
        List<RowSearch> documented = calls.stream()
                .filter(call -> declared.stream()
                        .noneMatch(search -> fitted(search.signature(), call).isPresent()))
                .map(call -> search(call.parameters(), calls))
                .toList();
        if (!host.subject().isBridged()) {
            signatures.searchBlindly();
        }
        Map<Integer, Integer> perArity = new HashMap<>();
        for (List<Parameter> signature : signatures.accepted().stream()
                .sorted(Comparator.comparingLong(Exploration::oddness))
                .toList()) {
            if (perArity.merge(signature.size(), 1, Integer::sum) <= QUICKLY_TRIED_PER_ARITY
                    && !hasWorkingTwin(signature)) {
                retryWithConstants(search(signature, calls), calls);
            }
        }
        Set<RowSearch> chosen = new LinkedHashSet<>(declared);
        chosen.addAll(documented);
        if (!hints.complete()) {
            chosen.addAll(mostVaried(Math.max(3, EXPLORED - chosen.size())));
        }
        for (RowSearch search : chosen) {
            search.adopt(serialised);
            search.thoroughly();
            if (search.works()) {
                exercises.add(new SampleBuilder(host, search, random).build());
            }
        }
    }

    private RowSearch search(List<Parameter> signature, List<Sample> calls) {
        return searches.computeIfAbsent(signature.toString(), _ -> {
            Map<Integer, List<@Nullable Object>> supplied = new HashMap<>();
            for (int i = 0; i < signature.size(); i++) {
                TypeInfo type = signature.get(i).type();
                List<@Nullable Object> values = new ArrayList<>();
                generated
                        .getOrDefault(i, List.of())
                        .forEach(value -> fitted(type, value).ifPresent(values::addAll));
                if (values.stream().anyMatch(Objects::nonNull)) {
                    supplied.put(i, values);
                }
            }
            List<List<@Nullable Object>> known = calls.stream()
                    .flatMap(call -> fitted(signature, call).stream())
                    .toList();
            return new RowSearch(host, vocabulary, random, signature, supplied).quickly(known);
        });
    }

    /** A function may accept a column at planning time, and yet read only constants. */
    private void retryWithConstants(RowSearch search, List<Sample> calls) {
        List<Parameter> signature = search.signature();
        for (int i = signature.size() - 1;
                i >= 0
                        && !search.works()
                        && Failures.causedBy(
                                search.failures().stream().findFirst().orElse(null), NullPointerException.class);
                i--) {
            signature = Sample.replace(
                    signature,
                    i,
                    Parameter.constant(signature.get(i).type(), signature.get(i).value()));
            if (search(signature, calls).works()) {
                return;
            }
        }
    }

    /** Whether the same types already work with no more constants. */
    private boolean hasWorkingTwin(List<Parameter> signature) {
        return searches.values().stream()
                .anyMatch(search -> search.works()
                        && search.signature().size() == signature.size()
                        && IntStream.range(0, signature.size())
                                .allMatch(i -> search.signature()
                                                .get(i)
                                                .type()
                                                .equals(signature.get(i).type())
                                        && (!search.signature().get(i).isConstant()
                                                || signature.get(i).isConstant())));
    }

    /** Calls with few distinct leaf types and few constants are likelier to be what the author meant. */
    private static long oddness(List<Parameter> signature) {
        return signature.stream()
                        .flatMap(each -> HiveTypes.leaves(each.type()))
                        .distinct()
                        .count()
                + signature.stream().filter(Parameter::isConstant).count();
    }

    /** Picks signatures that each bring a new count of arguments or a new type, those that work first. */
    private List<RowSearch> mostVaried(int count) {
        Set<Object> seen = new HashSet<>();
        List<RowSearch> chosen = new ArrayList<>();
        List<RowSearch> ranked = searches.values().stream()
                .sorted(Comparator.comparingInt((RowSearch search) ->
                        search.isInformative() ? 0 : search.failures().stream().anyMatch(Failures::isCrash) ? 2 : 1))
                .toList();
        for (boolean byArity : new boolean[] {true, false}) {
            for (RowSearch search : ranked) {
                List<Parameter> signature = search.signature();
                boolean isNew = byArity
                        ? signature.size() <= 4 && !seen.contains(signature.size())
                        : signature.stream().anyMatch(each -> !seen.contains(each.type()));
                if (isNew && chosen.size() < count) {
                    chosen.add(search);
                    seen.add(signature.size());
                    signature.forEach(each -> seen.add(each.type()));
                }
            }
        }
        // Words that only a thorough search finds may be all that a function of strings answers to.
        ranked.stream()
                .filter(search -> !chosen.contains(search)
                        && search.signature().stream()
                                .allMatch(each -> each.type().equals(TypeInfoFactory.stringTypeInfo)))
                .limit(1)
                .forEach(chosen::add);
        return chosen.isEmpty() ? ranked.stream().limit(1).toList() : chosen;
    }

    private static Optional<List<@Nullable Object>> fitted(List<Parameter> signature, Sample call) {
        List<@Nullable Object> row = new ArrayList<>();
        for (int i = 0; i < signature.size() && signature.size() == call.width(); i++) {
            fitted(signature.get(i).type(), call.value(0, i)).ifPresent(row::addAll);
        }
        return row.size() == call.width() && row.size() == signature.size() ? Optional.of(row) : Optional.empty();
    }

    /** The value in a list of one, so that NULL can be told from a value that does not suit the type. */
    private static Optional<List<@Nullable Object>> fitted(TypeInfo type, @Nullable Object value) {
        try {
            return Optional.of(Collections.singletonList(Values.plain(type, value)));
        } catch (IllegalArgumentException doesNotFit) {
            return Optional.empty();
        }
    }

    /** jqwik's own generators need one of its sessions, of which there can be one at a time. */
    private List<?> draw(Arbitrary<?> generator) {
        List<@Nullable Object> values = new ArrayList<>();
        JqwikSession.run(() -> {
            RandomGenerator<?> source = generator.generator(GENERATED_VALUES, true);
            while (values.size() < GENERATED_VALUES) {
                values.add(source.next(random).value());
            }
        });
        return values;
    }
}
