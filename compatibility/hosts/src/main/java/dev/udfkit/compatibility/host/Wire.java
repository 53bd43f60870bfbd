package dev.udfkit.compatibility.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** One end of the pipes between the runner and a host. Each request is answered by {@code DONE} or {@code FAILED}. */
public final class Wire {
    public enum Message {
        OPEN,
        /** Followed by the statement. Its {@code DONE} is followed by a table. */
        EXECUTE,
        CLOSE,
        DONE,
        /** Followed by the error's text. */
        FAILED
    }

    private final DataInputStream in;
    private final DataOutputStream out;

    public Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    public void send(Message message, String... texts) throws IOException {
        out.writeUTF(message.name());
        for (String text : texts) {
            writeText(text);
        }
        out.flush();
    }

    public void send(Table table) throws IOException {
        out.writeUTF(Message.DONE.name());
        writeTexts(table.names);
        writeTexts(table.types);
        writeTexts(table.lines);
        out.flush();
    }

    public Message readMessage() throws IOException {
        return Message.valueOf(in.readUTF());
    }

    public void expect(Message expected) throws IOException {
        Message message = readMessage();
        if (message != expected) {
            throw new IOException("Expected " + expected + ", but got " + message);
        }
    }

    public String readText() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, UTF_8);
    }

    public Table readTable() throws IOException {
        Table table = new Table();
        readTexts(table.names);
        readTexts(table.types);
        readTexts(table.lines);
        return table;
    }

    private void writeText(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private void writeTexts(List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            writeText(text);
        }
    }

    private void readTexts(List<String> into) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            into.add(readText());
        }
    }
}
