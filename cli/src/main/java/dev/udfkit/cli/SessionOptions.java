package dev.udfkit.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code sql}, {@code test} and {@code serve} share. {@link Setup} acts on them. */
final class SessionOptions {
    @Option(
            names = "--jar",
            paramLabel = "JAR",
            description = "Add a jar and register its functions. A rebuilt jar is taken up at the next statement.")
    List<Path> jars = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME=FILE",
            converter = Assignment.Converter.class,
            description = "Make a table of a CSV, TSV, JSON Lines, Parquet, ORC or Avro file.")
    List<Assignment> tables = new ArrayList<>();

    @Option(
            names = "--table-option",
            paramLabel = "NAME.KEY=VALUE",
            converter = Assignment.Converter.class,
            description = "Say how to read a table's file, such as its schema, delimiter or date-format.")
    List<Assignment> tableOptions = new ArrayList<>();

    @Option(names = "-i", paramLabel = "FILE", description = "Run this script first.")
    List<Path> initFiles = new ArrayList<>();

    @Option(names = "--database", paramLabel = "NAME", description = "Start in this database.")
    @Nullable
    String database;

    @Option(
            names = {"--hivevar", "-hivevar", "--define", "-d"},
            paramLabel = "K=V",
            converter = Assignment.Converter.class,
            description = "Give a variable its value.")
    List<Assignment> variables = new ArrayList<>();

    @Option(
            names = {"--hiveconf", "-hiveconf", "-D"},
            paramLabel = "K=V",
            converter = Assignment.Converter.class,
            description = "Give a Hive setting its value.")
    List<Assignment> settings = new ArrayList<>();

    @Option(names = "--allow-write", paramLabel = "DIR", description = "Let statements change files in this folder.")
    List<Path> writableFolders = new ArrayList<>();

    @Option(
            names = "--map",
            paramLabel = "URI_PREFIX=DIR",
            converter = Assignment.Converter.class,
            description = "Send a prefix such as hdfs://nn/warehouse to a local folder.")
    List<Assignment> mappedPrefixes = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "Stop a statement that runs longer.")
    Duration timeout = Duration.ZERO;

    @Option(names = "--target", paramLabel = "TARGET", description = "local (the default), or a jdbc:hive2:// URL.")
    String target = "local";

    @Option(names = "--user", paramLabel = "NAME", description = "The user on the target server.")
    @Nullable
    String user;

    @Option(
            names = "--jar-uri",
            paramLabel = "URI",
            description = "The folder, or the one jar, from which the target server reads --jar.")
    @Nullable
    String jarUri;

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "Its first line is the password: of the target server, or the one that serve demands.")
    @Nullable
    Path passwordFile;
}
