package dev.udfkit.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import java.util.Set;

/**
 * The surroundings of one run of the command.
 *
 * @param out carries rows, and reports a failed write, as a {@code PrintWriter} would not
 * @param terminals which of {@code in}, {@code out} and {@code err} are terminals
 */
public record Console(
        InputStream in, Writer out, PrintWriter err, Set<String> terminals, Map<String, String> environment) {

    /** Takes over standard output: from now on, what Hive or a function prints goes to standard error. */
    public static Console system() {
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.setErr(err);
        System.setOut(err);
        return new Console(
                System.in,
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8)),
                new PrintWriter(err, true, UTF_8),
                // Java cannot tell the three apart, so bin/udfkit says.
                Set.of(System.getProperty("udfkit.terminals", "").split(",", -1)),
                System.getenv());
    }

    public boolean inIsTerminal() {
        return terminals.contains("in");
    }

    public boolean outIsTerminal() {
        return terminals.contains("out");
    }

    public boolean errIsTerminal() {
        return terminals.contains("err");
    }
}
