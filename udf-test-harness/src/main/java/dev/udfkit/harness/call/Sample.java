package dev.udfkit.harness.call;

import static java.util.stream.Collectors.joining;

import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one task passes to a function; for an aggregate, one group. Values are plain. Each row is made to
 * agree with the parameters that do not vary.
 */
public record Sample(List<Parameter> parameters, List<List<@Nullable Object>> rows) {
    private static final int SHOWN_ROWS = 12;

    public Sample {
        List<List<@Nullable Object>> agreeing = new ArrayList<>(rows.size());
        for (List<@Nullable Object> row : rows) {
            List<@Nullable Object> copy = new ArrayList<>(row);
            for (int i = 0; i < parameters.size(); i++) {
                if (!parameters.get(i).varies()) {
                    copy.set(i, parameters.get(i).value());
                }
            }
            agreeing.add(copy);
        }
        rows = agreeing;
    }

    /** One row, which also supplies the values of the parameters that do not vary. */
    public static Sample of(List<Parameter> signature, List<@Nullable Object> row) {
        return new Sample(
                IntStream.range(0, row.size())
                        .mapToObj(i -> signature.get(i).as(signature.get(i).role(), row.get(i)))
                        .toList(),
                List.of(row));
    }

    /** A copy of a list with one element replaced. */
    public static <T extends @Nullable Object> List<T> replace(List<? extends T> list, int index, @Nullable T element) {
        List<T> copy = new ArrayList<>(list);
        copy.set(index, element);
        return copy;
    }

    public int width() {
        return parameters.size();
    }

    public int size() {
        return rows.size();
    }

    public List<TypeInfo> types() {
        return parameters.stream().map(Parameter::type).toList();
    }

    public @Nullable Object value(int row, int position) {
        return rows.get(row).get(position);
    }

    public Sample withRows(List<List<@Nullable Object>> newRows) {
        return new Sample(parameters, newRows);
    }

    public Sample only(int row) {
        return slice(row, row + 1);
    }

    public Sample slice(int from, int to) {
        return withRows(rows.subList(from, to));
    }

    public Sample filter(IntPredicate keep) {
        return withRows(
                IntStream.range(0, size()).filter(keep).mapToObj(rows::get).toList());
    }

    public Sample reversed() {
        List<List<@Nullable Object>> reversed = new ArrayList<>(rows);
        Collections.reverse(reversed);
        return withRows(reversed);
    }

    public Sample followedBy(Sample other) {
        return withRows(Stream.concat(rows.stream(), other.rows.stream()).toList());
    }

    public Sample with(int position, Parameter parameter) {
        return new Sample(replace(parameters, position, parameter), rows);
    }

    /** Gives one position a role, in which every row has the value that the given row has there. */
    public Sample holding(int position, Parameter.Role role, int row) {
        return with(position, parameters.get(position).as(role, value(row, position)));
    }

    /** Changes the type of one position, and each of its values. */
    public Sample converting(int position, TypeInfo type, Function<@Nullable Object, @Nullable Object> convert) {
        Parameter old = parameters.get(position);
        return new Sample(
                replace(parameters, position, new Parameter(type, old.role(), convert.apply(old.value()))),
                rows.stream()
                        .map(row -> Sample.<@Nullable Object>replace(row, position, convert.apply(row.get(position))))
                        .toList());
    }

    public String signature() {
        return parameters.stream().map(Parameter::toString).collect(joining(", ", "(", ")"));
    }

    /** The rows as SQL, then their types. */
    @Override
    public String toString() {
        if (rows.isEmpty()) {
            return "no rows of " + signature();
        }
        return rows.stream()
                        .limit(SHOWN_ROWS)
                        .map(row -> row.stream().map(Values::show).collect(joining(", ", "(", ")")))
                        .collect(joining(", "))
                + (size() > SHOWN_ROWS ? " and " + (size() - SHOWN_ROWS) + " more" : "")
                + " as " + signature();
    }
}
