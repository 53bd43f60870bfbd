package dev.udfkit.benchmarks.groups;

import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.Race;
import dev.udfkit.benchmarks.Sessions;
import dev.udfkit.benchmarks.functions.HandWritten;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.Checkout;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Generated functions against hand-written ones and built-ins, in one engine, over a large table. */
public final class FunctionsInSql implements Group {
    private static final double WITHIN_A_TENTH = 1 / 1.1;

    @Override
    public String name() {
        return "functions";
    }

    @Override
    public String title() {
        return "Functions in SQL, over 20 million rows";
    }

    @Override
    public List<Figure> run(Bench bench) throws Exception {
        List<Figure> figures = new ArrayList<>();
        try (Sessions sessions = new Sessions()) {
            Session session =
                    sessions.open("udfkit", Contestants.udfkit().with(List.of("-Xmx2g", "-XX:+UseParallelGC")));
            session.addFunctions(Checkout.resolve("benchmarks/functions/target/udf-benchmark-functions.jar"));
            for (Class<?> function : List.of(
                    HandWritten.Weighted.class,
                    HandWritten.YearOf.class,
                    HandWritten.DomainOf.class,
                    HandWritten.ByteDomainOf.class)) {
                session.execute("CREATE TEMPORARY FUNCTION %s_by_hand AS '%s'"
                                .formatted(SqlText.snakeCase(function.getSimpleName()), function.getName()))
                        .drain();
            }
            for (String format : List.of("ORC", "Parquet")) {
                String lowerCase = format.toLowerCase(Locale.ROOT);
                session.execute(Events.of(bench).declare(lowerCase)).drain();
                Sums sums = new Sums(session, "events_" + lowerCase, bench.scaled(5));
                figures.addAll(numbers(
                        "Arithmetic over " + format + ", a counter and a small number",
                        sums.time("weighted(id, a)", "weighted_by_hand(id, a)", "id * 3 + a")));
                figures.addAll(numbers(
                        "Arithmetic over " + format + ", with a scattered number",
                        sums.time("weighted(a, b)", "weighted_by_hand(a, b)", "a * 3 + b")));
                figures.addAll(numbers(
                        "Date function over " + format,
                        sums.time("year_of(happened)", "year_of_by_hand(happened)", "year(happened)")));
                List<Measure> text = sums.time(
                        "length(domain_of(email))", "length(domain_of_by_hand(email))",
                        "length(utf8_domain_of(email))", "length(byte_domain_of_by_hand(email))");
                Measure byHand = text.get(1).named("hand-written");
                figures.add(Figure.ofTimes("`String` function over " + format, List.of(text.get(0), byHand), 1.5));
                figures.add(Figure.ofTimes(
                        "`Utf8` function over " + format,
                        List.of(text.get(2), byHand, text.get(3).named("hand-written on bytes")),
                        2));
            }
        }
        return figures;
    }

    private static List<Figure> numbers(String what, List<Measure> times) {
        return List.of(
                Figure.ofTimes(what, List.of(times.get(0), times.get(1).named("hand-written")), 3),
                Figure.ofTimes(
                        what + ", against a built-in",
                        List.of(times.get(0), times.get(2).named("built-in")),
                        WITHIN_A_TENTH));
    }

    private record Sums(Session session, String table, int rounds) {
        List<Measure> time(String... expressions) throws Exception {
            Race race = new Race();
            for (String expression : expressions) {
                race.add(expression, () -> Sessions.rows(session, "SELECT sum(" + expression + ") FROM " + table));
            }
            return race.run(2, rounds);
        }
    }
}
