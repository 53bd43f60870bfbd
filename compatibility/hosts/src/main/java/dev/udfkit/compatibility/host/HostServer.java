package dev.udfkit.compatibility.host;

import dev.udfkit.compatibility.host.Wire.Message;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.StringJoiner;

/** The main class of an engine's JVM. It serves the named {@link Host} on standard input and output. */
public final class HostServer {
    private HostServer() {}

    public static void main(String[] arguments) {
        Wire wire = new Wire(System.in, new FileOutputStream(FileDescriptor.out));
        // Engines print progress to standard output, which is the wire.
        System.setOut(System.err);
        try {
            Host host = Class.forName(arguments[0])
                    .asSubclass(Host.class)
                    .getConstructor()
                    .newInstance();
            while (true) {
                wire.expect(Message.OPEN);
                host.session(statements -> serve(statements, wire));
                wire.send(Message.DONE);
            }
        } catch (EOFException runnerIsDone) {
            System.exit(0);
        } catch (Exception | LinkageError e) {
            e.printStackTrace();
            // Engines leave threads that would keep the JVM alive.
            System.exit(1);
        }
    }

    private static void serve(Host.Statements statements, Wire wire) {
        try {
            wire.send(Message.DONE);
            while (wire.readMessage() == Message.EXECUTE) {
                String sql = wire.readText();
                Table result;
                try {
                    result = statements.execute(sql);
                } catch (Exception | LinkageError | AssertionError e) {
                    e.printStackTrace();
                    wire.send(Message.FAILED, describe(e));
                    continue;
                }
                wire.send(result);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String describe(Throwable failure) {
        StringJoiner text = new StringJoiner("\nCaused by: ");
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
            text.add(cause.toString());
        }
        return text.toString();
    }
}
