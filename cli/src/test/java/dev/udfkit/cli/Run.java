package dev.udfkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.cli.output.Console;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** One run of the command, in this JVM. */
record Run(int status, String out, String err) {
    static final String DRIVER = "target/lib/driver/hive-jdbc-standalone.jar";

    static Run udfkit(Object... arguments) {
        return with(Map.of(), "", arguments);
    }

    static Run with(Map<String, String> environment, String input, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintWriter(err, true),
                Set.of(),
                environment);
        int status = Main.run(console, words(arguments));
        return new Run(status, out.toString(), err.toString());
    }

    static String[] words(Object... arguments) {
        return Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    }

    /** The output of a run that must have succeeded in silence. */
    String rows() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    /** The message of a run that must have ended with this status. */
    String failure(int expected) {
        assertThat(status).as(err).isEqualTo(expected);
        return err;
    }
}
