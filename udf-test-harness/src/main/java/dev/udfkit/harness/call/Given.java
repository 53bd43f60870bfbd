package dev.udfkit.harness.call;

import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Typed;
import dev.udfkit.harness.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Turns the Java values that a user writes into a sample. */
public final class Given {
    private static final int MAX_GUESSES = 2000;
    private static final List<String> FOR_UNTYPED_NULL = List.of(
            "string",
            "int",
            "double",
            "bigint",
            "boolean",
            "decimal(10,2)",
            "date",
            "timestamp",
            "binary",
            "array<string>",
            "array<int>",
            "array<double>",
            "map<string,string>",
            "void");

    private Given() {}

    /** Each column has the narrowest type that holds its values; one that holds only nulls is {@code void}. */
    public static Sample rows(List<? extends List<?>> rows) {
        int width = rows.get(0).size();
        if (rows.stream().anyMatch(row -> row.size() != width)) {
            throw new IllegalArgumentException("every row must have " + width + " values, as the first has");
        }
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            int position = i;
            List<?> column = rows.stream().map(row -> row.get(position)).toList();
            TypeInfo type = HiveTypes.ofValues(column);
            if (column.get(0) instanceof Typed typed && typed.constant()) {
                Object value = Values.plain(type, typed);
                if (!column.stream().allMatch(each -> Comparison.EXACT.same(value, Values.plain(type, each)))) {
                    throw new IllegalArgumentException(
                            "argument " + (i + 1) + " is a constant, so it must be the same in every row");
                }
                parameters.add(Parameter.constant(type, value));
            } else {
                parameters.add(Parameter.column(type));
            }
        }
        return new Sample(
                parameters,
                rows.stream()
                        .map(row -> IntStream.range(0, width)
                                .<@Nullable Object>mapToObj(
                                        i -> Values.plain(parameters.get(i).type(), row.get(i)))
                                .toList())
                        .toList());
    }

    /**
     * The readings of a sample, likeliest first: types for what Java left untyped, and then the last arguments as
     * constants, for a function that insists on them.
     *
     * @param stated the positions whose type the user has named
     */
    public static Stream<Sample> readings(Sample sample, Set<Integer> stated) {
        Stream<Sample> typed = Stream.of(sample);
        for (int i = 0; i < sample.width(); i++) {
            int position = i;
            if (!stated.contains(i)
                    && HiveTypes.leaves(sample.types().get(i)).anyMatch(TypeInfoFactory.voidTypeInfo::equals)) {
                typed = typed.flatMap(each -> guesses(each, position)).limit(MAX_GUESSES);
            }
        }
        List<Sample> asColumns = typed.toList();
        return IntStream.rangeClosed(0, sample.width())
                .boxed()
                .flatMap(count -> asColumns.stream().flatMap(each -> withConstants(each, count).stream()));
    }

    private static Stream<Sample> guesses(Sample sample, int position) {
        TypeInfo type = sample.types().get(position);
        Stream<TypeInfo> nearby = sample.types().stream()
                .<TypeInfo>flatMap(HiveTypes::leaves)
                .filter(leaf -> !leaf.equals(TypeInfoFactory.voidTypeInfo));
        return Stream.concat(nearby, FOR_UNTYPED_NULL.stream().map(HiveTypes::parse))
                .distinct()
                .filter(guess -> guess instanceof PrimitiveTypeInfo
                        || !type.getTypeName().contains("map<void"))
                .map(guess -> sample.converting(
                        position,
                        HiveTypes.mapLeaves(type, leaf -> leaf.equals(TypeInfoFactory.voidTypeInfo) ? guess : leaf),
                        value -> value));
    }

    /** Empty if one of the last positions has more than one value. */
    public static Optional<Sample> withConstants(Sample sample, int count) {
        Sample result = sample;
        for (int i = sample.width() - count; i < sample.width(); i++) {
            int position = i;
            if (sample.size() == 0
                    || !sample.rows().stream()
                            .allMatch(row -> Comparison.EXACT.same(row.get(position), sample.value(0, position)))) {
                return Optional.empty();
            }
            result = result.holding(i, Parameter.Role.CONSTANT, 0);
        }
        return Optional.of(result);
    }
}
