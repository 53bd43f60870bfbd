package dev.udfkit.harness;

import dev.udfkit.harness.sql.Fetches;
import dev.udfkit.harness.sql.RowDiff;
import dev.udfkit.harness.sql.RowTable;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on the rows of a query, which must hold for every way in which it ran. An expected row is a
 * {@link UdfAssertions#row row}, a record, or the bare value of the only column. Numbers compare by value.
 */
public final class SqlResultAssert extends AbstractAssert<SqlResultAssert, SqlResult> {
    private Comparison comparison = Comparison.EXACT;

    SqlResultAssert(SqlResult actual) {
        super(actual, SqlResultAssert.class);
    }

    /** Lets numbers differ by this much in the assertions that follow. */
    public SqlResultAssert within(double tolerance) {
        comparison = comparison.within(tolerance);
        return this;
    }

    /** Exactly these rows, each as often as it is given, in any order. */
    public SqlResultAssert hasRows(@Nullable Object... rows) {
        return hasRowsOf(listOf(rows));
    }

    public SqlResultAssert hasRowsOf(Collection<?> rows) {
        List<List<?>> expected = expected(rows);
        return check(found -> difference(expected, found));
    }

    public SqlResultAssert hasRowsInOrder(@Nullable Object... rows) {
        List<List<?>> expected = expected(listOf(rows));
        return check(found -> {
            String difference = difference(expected, found);
            return difference != null ? difference : misorder(expected, found);
        });
    }

    /** These rows, and perhaps others. */
    public SqlResultAssert containsRows(@Nullable Object... rows) {
        List<List<?>> expected = expected(listOf(rows));
        return check(found -> {
            List<List<?>> missing = diff(expected, found).missing();
            return missing.isEmpty()
                    ? null
                    : "Rows are missing:" + table().add("missing", missing).add("found", found);
        });
    }

    public SqlResultAssert hasNoRows() {
        return hasRowsOf(List.of());
    }

    public SqlResultAssert hasRowCount(int count) {
        return check(found -> found.size() == count
                ? null
                : "Expected " + count + " rows, but got " + found.size() + ":" + table().add("found", found));
    }

    public SqlResultAssert hasColumnNames(String... names) {
        Assertions.assertThat(actual.columnNames()).as("column names").containsExactly(names);
        return this;
    }

    /** Takes Hive's type strings, in any case and with any spacing. */
    public SqlResultAssert hasColumnTypes(String... types) {
        Assertions.assertThat(actual.columnTypes().stream().map(HiveTypes::parse))
                .as("column types")
                .containsExactlyElementsOf(
                        Arrays.stream(types).map(HiveTypes::parse).toList());
        return this;
    }

    private SqlResultAssert check(Function<List<List<?>>, @Nullable String> fault) {
        isNotNull();
        String note = "";
        for (List<List<@Nullable Object>> run : actual.runs()) {
            String report = fault.apply(Collections.unmodifiableList(run));
            if (report != null) {
                throw failure("%s", report + note);
            }
            note = "\n" + Fetches.ONLY_IN_TASK;
        }
        return this;
    }

    private @Nullable String difference(List<List<?>> expected, List<List<?>> found) {
        RowDiff<List<?>> diff = diff(expected, found);
        return diff.isEmpty()
                ? null
                : "The rows differ: expected " + expected.size() + ", got " + found.size() + "."
                        + table().add("missing", diff.missing()).add("unexpected", diff.unexpected());
    }

    private @Nullable String misorder(List<List<?>> expected, List<List<?>> found) {
        for (int i = 0; i < expected.size(); i++) {
            if (!comparison.same(expected.get(i), found.get(i))) {
                return "The rows are right, but their order differs from row " + (i + 1) + "."
                        + table().add("expected", expected.subList(i, expected.size()))
                                .add("got", found.subList(i, found.size()));
            }
        }
        return null;
    }

    /** Hashing pairs nearly all rows at once, which leaves few to compare each with each. */
    private RowDiff<List<?>> diff(List<List<?>> expected, List<List<?>> found) {
        RowDiff<List<?>> rough = RowDiff.of(expected, found, SqlResultAssert::key);
        List<List<?>> unexpected = new ArrayList<>(rough.unexpected());
        List<List<?>> missing = new ArrayList<>();
        for (List<?> row : rough.missing()) {
            int match = 0;
            while (match < unexpected.size() && !comparison.same(row, unexpected.get(match))) {
                match++;
            }
            if (match < unexpected.size()) {
                unexpected.remove(match);
            } else {
                missing.add(row);
            }
        }
        return new RowDiff<>(missing, unexpected);
    }

    private static Object key(List<?> row) {
        return Collections.singletonList(Values.mapLeaves(row, leaf -> {
            if (leaf instanceof Number number && Double.isFinite(number.doubleValue())) {
                return new BigDecimal(number.toString()).stripTrailingZeros();
            }
            return leaf instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : leaf;
        }));
    }

    private List<List<?>> expected(Collection<?> rows) {
        List<String> names = actual.columnNames();
        List<List<?>> expected = new ArrayList<>();
        for (Object row : Values.plainList(rows)) {
            if (row instanceof Struct record) {
                expected.add(inColumnOrder(record, names));
            } else {
                expected.add(row instanceof List<?> values ? values : Collections.singletonList(row));
            }
        }
        return expected;
    }

    /** A record's fields go by name if they name the columns, and otherwise by position. */
    private static List<?> inColumnOrder(Struct record, List<String> names) {
        try {
            return names.stream().distinct().count() == record.names().size()
                    ? names.stream().map(record::get).toList()
                    : record.values();
        } catch (IllegalArgumentException e) {
            return record.values();
        }
    }

    private static List<?> listOf(@Nullable Object @Nullable [] rows) {
        return UdfAssertions.row(rows);
    }

    private RowTable table() {
        return new RowTable(actual.columnNames());
    }
}
