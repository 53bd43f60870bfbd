package dev.udfkit.harness.contract;

import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Host;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Parameter;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Arranges the calls that worked into samples. */
final class SampleBuilder {
    private static final int ROWS = 10;
    private static final int EDGE_ROWS = 14;
    private static final int MAX_EDGE_SAMPLES = 3;
    private static final int SETTINGS = 3;
    /** More than the default of ten that options such as k tend to have. */
    private static final int LARGE_GROUP = 24;

    private final Host host;
    private final RowSearch search;
    private final Random random;
    private final boolean aggregate;

    SampleBuilder(Host host, RowSearch search, Random random) {
        this.host = host;
        this.search = search;
        this.random = random;
        this.aggregate = host.subject().kind() == Subject.Kind.AGGREGATE;
    }

    Exercise build() {
        List<Parameter> signature = withSteadyPositions();
        List<List<@Nullable Object>> rows = rows(search.best(2 * LARGE_GROUP));
        List<Sample> settings = settings(signature, rows);
        List<Sample> ordinary = new ArrayList<>();
        for (Sample setting : settings) {
            if (aggregate) {
                ordinary.addAll(groups(working(setting.withRows(rows)), settings.size() == 1 || ordinary.isEmpty()));
            } else {
                ordinary.add(working(
                        setting.followedBy(setting.withRows(rows.subList(0, Math.min(ROWS, rows.size()))))));
            }
        }
        if (!aggregate && rows.size() > ROWS) {
            ordinary.add(working(settings.get(0)
                    .withRows(shuffled(rows(search.ordinary())).stream()
                            .limit(ROWS)
                            .toList())));
        }
        List<List<@Nullable Object>> edges =
                shuffled(rows(RowSearch.varied(search.edges(), MAX_EDGE_SAMPLES * EDGE_ROWS)));
        List<Sample> edgy = new ArrayList<>();
        for (int from = 0; from < edges.size(); from += EDGE_ROWS) {
            Sample setting = settings.get(edgy.size() % settings.size());
            edgy.add(working(setting.followedBy(
                    setting.withRows(edges.subList(from, Math.min(from + EDGE_ROWS, edges.size()))))));
        }
        return new Exercise(search.baseline(), usable(ordinary), usable(edgy));
    }

    /** One call for each of a few different values of the positions that do not vary. */
    private static List<Sample> settings(List<Parameter> signature, List<List<@Nullable Object>> rows) {
        Map<String, Sample> settings = new LinkedHashMap<>();
        for (List<@Nullable Object> row : rows) {
            Sample call = Sample.of(signature, row);
            settings.putIfAbsent(
                    Values.sql(call.parameters().stream().map(Parameter::value).toList()), call);
        }
        return settings.values().stream().limit(SETTINGS).toList();
    }

    /** A small group with repeats, a large one, and one in which no column repeats a value. */
    private List<Sample> groups(Sample pool, boolean all) {
        if (pool.size() == 0) {
            return List.of();
        }
        Sample large =
                pool.withRows(shuffled(pool.rows()).stream().limit(LARGE_GROUP).toList());
        Set<String> seen = new HashSet<>();
        Sample distinct = large.filter(row -> IntStream.range(0, large.width())
                .filter(i -> large.parameters().get(i).varies())
                .allMatch(i -> seen.add(i + Values.sql(large.value(row, i)))));
        Sample few = pool.slice(0, Math.min(4, pool.size()));
        return all
                ? List.of(few.followedBy(few.only(0)).followedBy(few.slice(0, few.size() / 2)), large, distinct)
                : List.of(large);
    }

    /**
     * An option passed as a column is still expected to keep one value. A function shows this by refusing a change, and
     * an aggregate also by heeding only the first or the last row.
     */
    private List<Parameter> withSteadyPositions() {
        List<Parameter> signature = new ArrayList<>(search.signature());
        Sample mixed = Sample.of(signature, search.best(1).get(0).row()).withRows(rows(search.best(ROWS)));
        for (int i = signature.size() - 1; i > 0; i--) {
            if (signature.get(i).varies() && (refusesChange(mixed, i) || (aggregate && heedsOneRow(mixed, i)))) {
                mixed = working(mixed.holding(i, Parameter.Role.STEADY, 0));
                signature.set(i, mixed.parameters().get(i));
            }
        }
        return signature;
    }

    private boolean refusesChange(Sample mixed, int position) {
        Sample first = mixed.only(0);
        return IntStream.range(1, mixed.size()).anyMatch(row -> {
            Sample changed =
                    first.withRows(List.of(Sample.replace(first.rows().get(0), position, mixed.value(row, position))));
            Throwable failure = run(first.followedBy(changed)).failure();
            return failure != null
                    && !Failures.isCrash(failure)
                    && run(changed).succeeded()
                    && run(first.followedBy(first)).succeeded();
        });
    }

    private boolean heedsOneRow(Sample mixed, int position) {
        List<Sample> orders = List.of(mixed, mixed.reversed(), mixed.withRows(shuffled(mixed.rows())));
        return IntStream.of(0, mixed.size() - 1)
                .anyMatch(row -> orders.stream()
                        .allMatch(order ->
                                endAlike(run(order), run(order.holding(position, Parameter.Role.STEADY, row)))));
    }

    /** With one result, or with a failure at the same row. */
    private static boolean endAlike(Trace a, Trace b) {
        long taken = rowsTaken(a);
        return taken == rowsTaken(b) && (taken < a.rows().size() || a.end().agreesWith(b.end(), Comparison.EXACT));
    }

    private static long rowsTaken(Trace trace) {
        return trace.rows().stream().takeWhile(Outcome::succeeded).count();
    }

    /** Rows from other settings may not suit this one. */
    private Sample working(Sample sample) {
        return sample.parameters().stream().allMatch(Parameter::varies)
                ? sample
                : sample.filter(row -> RowSearch.worked(run(sample.only(row))));
    }

    private List<Sample> usable(List<Sample> samples) {
        return samples.stream().filter(sample -> sample.size() > 0).toList();
    }

    private Trace run(Sample sample) {
        return host.run(sample, search.baseline());
    }

    private static List<List<@Nullable Object>> rows(List<RowSearch.Call> calls) {
        return calls.stream().map(RowSearch.Call::row).toList();
    }

    private <T> List<T> shuffled(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.shuffle(copy, random);
        return copy;
    }
}
