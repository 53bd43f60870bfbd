package dev.udfkit.benchmarks.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.benchmarks.groups.Workload.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The interfaces through which a script reaches the engine. */
enum Route {
    JAVA_API("Java API"),
    JUNIT("JUnit"),
    JDBC("JDBC"),
    COMMAND("Command"),
    SERVER("Server"),
    MAVEN("Maven");

    private static final Pattern LISTENING = Pattern.compile("jdbc:hive2://\\S+");
    private static final int MOST_MINUTES = 15;

    final String label;

    /**
     * What a job cost.
     *
     * @param megabytes of the heap of the engine's JVM
     * @param rows the digest of its output
     */
    record Outcome(double millis, double megabytes, String rows) {}

    Route(String label) {
        this.label = label;
    }

    /** Whether one JVM runs all the jobs. */
    boolean embedded() {
        return this == JAVA_API || this == JUNIT || this == JDBC;
    }

    /** Runs each job on a fresh engine, keeping its working files in the folder. */
    List<Outcome> run(List<Job> jobs, Path folder) throws Exception {
        if (embedded()) {
            return inOneJvm(jobs, folder);
        }
        MavenProject project = this == MAVEN ? new MavenProject(folder) : null;
        Path output = folder.resolve("output");
        List<Outcome> outcomes = new ArrayList<>();
        for (Job job : jobs) {
            HeapLog heap = new HeapLog(folder.resolve("heap" + outcomes.size()));
            String table = "--table=input=" + job.table();
            Lap lap = Lap.time(() -> {
                if (project != null) {
                    return finish(project.sql(job.script(), table, heap.options()), output);
                }
                return this == SERVER
                        ? served(job.script(), table, heap, output)
                        : finish(command(heap, "sql", "-f", job.script().toString(), table), output);
            });
            try (Stream<String> rows = Files.lines(output)) {
                outcomes.add(new Outcome(lap.millis(), heap.peak(), RowDigest.of(rows)));
            }
        }
        return outcomes;
    }

    private List<Outcome> inOneJvm(List<Job> jobs, Path folder) throws Exception {
        Path log = folder.resolve("heap");
        List<String> arguments =
                new ArrayList<>(List.of(new HeapLog(log).options().split(" ")));
        arguments.addAll(List.of(InProcess.class.getName(), name(), log.toString()));
        jobs.forEach(job ->
                arguments.addAll(List.of(job.script().toString(), job.table().toString())));
        return Files.readAllLines(finish(Contestants.java(arguments), folder.resolve("output"))).stream()
                .map(line -> line.split(" ", 3))
                .map(parts -> new Outcome(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]), parts[2]))
                .toList();
    }

    /** The client is the command, and so Hive's own JDBC driver. */
    private static Path served(Path script, String table, HeapLog heap, Path output) throws Exception {
        String password = "--password-file="
                + Files.writeString(
                        output.resolveSibling("password"), UUID.randomUUID().toString());
        Process server = command(heap, "serve", "--port=0", password, table)
                .redirectErrorStream(true)
                .start();
        try {
            String url = server.inputReader(UTF_8)
                    .lines()
                    .flatMap(line -> LISTENING.matcher(line).results())
                    .map(MatchResult::group)
                    .findFirst()
                    .orElseThrow(() -> new IOException("The server did not start"));
            return finish(
                    Contestants.command(List.of("sql", "-f", script.toString(), "--target", url, password)), output);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static ProcessBuilder command(HeapLog heap, String... arguments) {
        ProcessBuilder command = Contestants.command(List.of(arguments));
        command.environment().put("UDFKIT_JAVA_OPTS", heap.options());
        return command;
    }

    /** Runs a program to its end, and returns the file that has its standard output. */
    private static Path finish(ProcessBuilder program, Path output) throws IOException, InterruptedException {
        Path errors = output.resolveSibling("errors");
        Process process = program.redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
                throw new IOException(program.command().get(0) + " took over " + MOST_MINUTES + " minutes");
            }
            if (process.exitValue() != 0) {
                throw new IOException(
                        program.command().get(0) + " failed:\n" + Files.readString(errors) + Files.readString(output));
            }
            return output;
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }
}
