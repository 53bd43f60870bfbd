package dev.udfkit.benchmarks.groups;

import static dev.udfkit.harness.UdfAssertions.assertThatAggregate;
import static dev.udfkit.harness.UdfAssertions.assertThatFunction;
import static dev.udfkit.harness.UdfAssertions.assertThatTableFunction;
import static dev.udfkit.harness.UdfAssertions.row;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.udfkit.benchmarks.Bench;
import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Group;
import dev.udfkit.benchmarks.functions.AverageUdaf;
import dev.udfkit.benchmarks.functions.CountToUdtf;
import dev.udfkit.benchmarks.functions.DomainOfUdf;
import dev.udfkit.benchmarks.report.Figure;
import dev.udfkit.benchmarks.report.Measure;
import dev.udfkit.compatibility.Checkout;
import dev.udfkit.harness.FunctionContract;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times warm assertions and contracts, on one generated function of each kind. */
public final class Harness implements Group {
    private static final int ASSERTIONS = 10_000;
    private static final int CONTRACTS = 20;

    @Override
    public String name() {
        return "harness";
    }

    @Override
    public String title() {
        return "Assertions and contracts";
    }

    @Override
    public boolean charted() {
        return false;
    }

    /** In a JVM with no options, as a user's tests have: this one runs without the optimising compiler. */
    @Override
    public List<Figure> run(Bench bench) throws IOException, InterruptedException {
        Path figures = bench.folder().resolve("figures.json");
        Checkout.run(
                Contestants.java(List.of(Harness.class.getName(), String.valueOf(bench.size()), figures.toString())));
        return List.of(new ObjectMapper().readValue(figures.toFile(), Figure[].class));
    }

    /** Takes the size, and the file for the figures. */
    public static void main(String[] arguments) throws IOException {
        Bench bench = new Bench(Double.parseDouble(arguments[0]), Path.of(""));
        new ObjectMapper().writeValue(new File(arguments[1]), measure(bench));
    }

    private static List<Figure> measure(Bench bench) {
        return List.of(
                assertion(
                        bench,
                        "a vectorized scalar function",
                        () -> assertThatFunction(DomainOfUdf.class)
                                .given("ann@example.com")
                                .returns("example.com")),
                assertion(
                        bench,
                        "an aggregate",
                        () -> assertThatAggregate(AverageUdaf.class)
                                .over(1.0, null, 3.0)
                                .returns(2)),
                assertion(
                        bench,
                        "a table function",
                        () -> assertThatTableFunction(CountToUdtf.class)
                                .given(2L)
                                .emits(row(0, 2), row(1, 2))),
                contract(bench, "a vectorized scalar function", DomainOfUdf.class),
                contract(bench, "an aggregate", AverageUdaf.class),
                contract(bench, "a table function", CountToUdtf.class));
    }

    private static Figure assertion(Bench bench, String subject, Runnable assertion) {
        return Figure.atMost("One assertion on " + subject, "ms", time(bench.scaled(ASSERTIONS), assertion), 1);
    }

    private static Figure contract(Bench bench, String subject, Class<?> function) {
        Measure times = time(
                bench.scaled(CONTRACTS), () -> FunctionContract.of(function).verify());
        return Figure.atMost("The contract of " + subject, "ms", times, 300);
    }

    /** The first half of the rounds warms up, and up to twenty of the rest are kept. */
    private static Measure time(int rounds, Runnable work) {
        List<Double> millis = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            work.run();
            if (round >= rounds / 2 && round % Math.max(1, rounds / 40) == 0) {
                millis.add((System.nanoTime() - start) / 1e6);
            }
        }
        return new Measure("udfkit", millis);
    }
}
