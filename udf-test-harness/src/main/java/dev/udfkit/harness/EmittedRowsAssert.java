package dev.udfkit.harness;

import static java.util.stream.Collectors.joining;

import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.value.Fields;
import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Assertions on the rows that a table function forwards, those from {@code close} included. */
public final class EmittedRowsAssert extends AbstractCallAssert<EmittedRowsAssert> {
    EmittedRowsAssert(TableFunctionAssert function, Sample given, Set<Integer> statedTypes) {
        super(function, EmittedRowsAssert.class, given, statedTypes);
    }

    /** Exactly these rows, in order. Each is a {@code row(...)} or a record, or a bare value if there is one column. */
    public EmittedRowsAssert emits(@Nullable Object @Nullable ... rows) {
        List<?> found = Values.parts(checkedValue());
        List<?> wanted = new Fields(rows).stream().map(EmittedRowsAssert::cells).toList();
        if (!matches(wanted, found)) {
            throw differs(lines(wanted), lines(found), call());
        }
        return this;
    }

    public EmittedRowsAssert emitsNothing() {
        return emits();
    }

    /** Rows may move if any order is allowed; their columns may not. */
    private boolean matches(List<?> wanted, List<?> found) {
        Function<List<?>, List<Struct>> asStructs = rows -> rows.stream()
                .map(Values::parts)
                .map(cells -> new Struct(
                        IntStream.range(0, cells.size())
                                .mapToObj(Integer::toString)
                                .toList(),
                        cells))
                .toList();
        return comparison.same(asStructs.apply(wanted), asStructs.apply(found));
    }

    private static List<?> cells(@Nullable Object row) {
        Object plain = Values.plain(row);
        return row instanceof Fields || plain instanceof Struct
                ? Values.parts(plain)
                : Collections.singletonList(plain);
    }

    private static String lines(List<?> rows) {
        return rows.isEmpty()
                ? "no rows"
                : rows.stream()
                        .map(row -> Values.parts(row).stream().map(Values::sql).collect(joining(", ", "\n  (", ")")))
                        .collect(joining());
    }

    @Override
    Object value(Trace successful) {
        return successful.outcomes().stream()
                .flatMap(outcome -> Values.parts(outcome.value()).stream())
                .toList();
    }
}
