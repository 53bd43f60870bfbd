package dev.udfkit.benchmarks.groups;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.benchmarks.Contestants;
import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.benchmarks.groups.Workload.Job;
import dev.udfkit.compatibility.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The interfaces through which a script reaches the engine. Each runs in a JVM with a 512 MB heap. */
enum Route {
    JAVA_API("the Java API"),
    JUNIT("JUnit"),
    JDBC("JDBC"),
    COMMAND("the command"),
    SERVER("the server");

    private static final String HEAP = "-Xmx512m";
    private static final Pattern LISTENING = Pattern.compile("jdbc:hive2://\\S+");

    final String label;

    Route(String label) {
        this.label = label;
    }

    boolean embedded() {
        return this != COMMAND && this != SERVER;
    }

    /** Runs each job on a fresh engine, and gives its time and the last line of its output. */
    List<Lap> run(List<Job> jobs) throws Exception {
        List<Lap> laps = new ArrayList<>();
        if (!embedded()) {
            for (Job job : jobs) {
                laps.add(this == SERVER ? served(job) : command(job, "--table", "input=" + job.table()));
            }
            return laps;
        }
        List<String> arguments = new ArrayList<>(List.of(HEAP, InProcess.class.getName(), name()));
        jobs.forEach(job ->
                arguments.addAll(List.of(job.script().toString(), job.table().toString())));
        for (String line : Checkout.run(Contestants.java(arguments)).lines().toList()) {
            String[] halves = line.split(" ", 2);
            laps.add(new Lap(Double.parseDouble(halves[0]), halves[1]));
        }
        return laps;
    }

    private static Lap command(Job job, String... options) throws Exception {
        ProcessBuilder command = capped(List.of("sql", "-f", job.script().toString()));
        command.command().addAll(List.of(options));
        return Lap.time(
                () -> Checkout.run(command).lines().reduce((line, next) -> next).orElse(""));
    }

    private static Lap served(Job job) throws Exception {
        Path password = Files.writeString(
                job.script().resolveSibling("password"), UUID.randomUUID().toString());
        Process server = capped(List.of(
                        "serve",
                        "--port",
                        "0",
                        "--password-file",
                        password.toString(),
                        "--table",
                        "input=" + job.table()))
                .redirectErrorStream(true)
                .start();
        try {
            String url = server.inputReader(UTF_8)
                    .lines()
                    .flatMap(line -> LISTENING.matcher(line).results())
                    .map(MatchResult::group)
                    .findFirst()
                    .orElseThrow(() -> new IOException("The server did not start"));
            return command(job, "--target", url, "--password-file", password.toString());
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static ProcessBuilder capped(List<String> arguments) {
        ProcessBuilder command = Contestants.command(arguments);
        command.environment().put("UDFKIT_JAVA_OPTS", HEAP);
        return command;
    }
}
