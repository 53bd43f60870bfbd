package dev.udfkit.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.thrift.TException;

/**
 * One connection of the binary transport: a SASL PLAIN login, then one Thrift message a frame. Thrift's own
 * {@code TSaslServerTransport} allocates whatever length a frame claims, so it is not used.
 */
final class SaslConnection {
    private static final int START = 1;
    private static final int OK = 2;
    private static final int BAD = 3;
    private static final int COMPLETE = 5;
    private static final int MAX_LOGIN_BYTES = 8192;

    private final Socket socket;
    private final ServerOptions options;
    private final Sessions sessions;
    private final DataInputStream in;
    private final DataOutputStream out;

    SaslConnection(Socket socket, ServerOptions options, Sessions sessions) throws IOException {
        this.socket = socket;
        this.options = options;
        this.sessions = sessions;
        this.in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        this.out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    /** Returns or throws when the connection ends, having closed the sessions that were opened over it. */
    void serve() throws IOException {
        socket.setTcpNoDelay(true);
        socket.setKeepAlive(true);
        Future<?> deadline = sessions.after(ServerOptions.LOGIN_TIME, this::drop);
        Caller caller;
        try {
            caller = new Caller(sessions, logIn());
        } finally {
            deadline.cancel(false);
        }
        socket.setSoTimeout(Math.toIntExact(options.idleTimeout().toMillis()));
        // Calls run on another thread, so that this one sees at once if the client leaves during a long statement.
        ExecutorService calls = Executors.newSingleThreadExecutor(Threads.named("call"));
        CompletableFuture<?> call = CompletableFuture.completedFuture(null);
        try {
            while (awaitFrame(call)) {
                byte[] request = readFrame(ServerOptions.MAX_REQUEST_BYTES);
                call.join();
                call = CompletableFuture.runAsync(() -> answer(caller, request), calls);
            }
        } finally {
            sessions.closeAllOf(caller);
            // Again, since the last call may be opening one.
            calls.execute(() -> sessions.closeAllOf(caller));
            calls.shutdown();
        }
    }

    /** Returns the user's name. */
    private String logIn() throws IOException {
        if (in.readUnsignedByte() != START || !readText().equals("PLAIN")) {
            throw refuse("This server takes SASL PLAIN on the binary transport.");
        }
        int status = in.readUnsignedByte();
        // The name to act as, the user and the password.
        String[] login = readText().split("\0", -1);
        if ((status != OK && status != COMPLETE)
                || login.length != 3
                || !options.password().matches(login[2])) {
            throw refuse("The password is wrong.");
        }
        out.writeByte(COMPLETE);
        writeFrame(new byte[0]);
        return login[1];
    }

    private IOException refuse(String reason) throws IOException {
        out.writeByte(BAD);
        writeFrame(reason.getBytes(UTF_8));
        return new IOException(reason);
    }

    /** False once the client has left, or has been silent for too long without waiting for an answer. */
    private boolean awaitFrame(Future<?> call) throws IOException {
        boolean waiting = true;
        while (true) {
            try {
                in.mark(1);
                boolean more = in.read() >= 0;
                in.reset();
                return more;
            } catch (SocketTimeoutException e) {
                // An answer sent just now earns a whole period more.
                if (!waiting) {
                    return false;
                }
                waiting = !call.isDone();
            }
        }
    }

    private void answer(Caller caller, byte[] request) {
        boolean answered = false;
        try {
            writeFrame(caller.answer(request));
            answered = true;
        } catch (IOException | TException e) {
            // Garbage, or a client that has left.
        } finally {
            if (!answered) {
                drop();
            }
        }
    }

    private void drop() {
        try {
            socket.close();
        } catch (IOException e) {
            // It is of no further use either way.
        }
    }

    private String readText() throws IOException {
        return new String(readFrame(MAX_LOGIN_BYTES), UTF_8);
    }

    private byte[] readFrame(int limit) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > limit) {
            throw new IOException("A frame of " + length + " bytes is past the limit");
        }
        byte[] frame = in.readNBytes(length);
        if (frame.length < length) {
            throw new EOFException();
        }
        return frame;
    }

    private void writeFrame(byte[] frame) throws IOException {
        out.writeInt(frame.length);
        out.write(frame);
        out.flush();
    }
}
