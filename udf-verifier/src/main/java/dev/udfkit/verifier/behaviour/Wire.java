package dev.udfkit.verifier.behaviour;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Messages to and from a worker: one line of ASCII JSON each, marked, since the JVM may print there too. */
final class Wire {
    private static final String MARK = "udfkit:";
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Wire() {}

    static void send(OutputStream out, Object message) throws IOException {
        out.write(("\n" + MARK + JSON.writeValueAsString(message) + "\n").getBytes(StandardCharsets.US_ASCII));
        out.flush();
    }

    /** Null for a line that is no message. */
    static <T> @Nullable T parse(String line, Class<T> type) throws IOException {
        return line.startsWith(MARK) ? JSON.readValue(line.substring(MARK.length()), type) : null;
    }
}
