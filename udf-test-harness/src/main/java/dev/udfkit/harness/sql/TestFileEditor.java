package dev.udfkit.harness.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.udfkit.harness.sql.Step.Kind;
import dev.udfkit.harness.sql.Step.Marker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces outcomes in a test file, from first to last, and keeps every other byte. */
final class TestFileEditor {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final byte[] original;
    private final String saved;
    private final String text;
    private final String lineEnd;
    private final StringBuilder edited = new StringBuilder();
    private int inSaved;
    private int inText;

    /** Offsets refer to {@code text}, which is {@code original} with plain line feeds and no byte order mark. */
    TestFileEditor(byte[] original, String text) {
        this.original = original;
        this.saved = new String(original, UTF_8);
        this.text = text;
        Matcher first = LINE_END.matcher(saved);
        this.lineEnd = first.find() ? first.group() : "\n";
        if (saved.startsWith("\uFEFF")) {
            edited.append(saved.charAt(inSaved++));
        }
    }

    void replace(Step step, List<String> lines) {
        List<Marker> old = step.markers().stream()
                .filter(marker -> marker.kind() != Kind.ORDERED)
                .toList();
        if (!old.isEmpty()) {
            keepUpTo(withLineBreakBefore(old.get(0)));
        } else {
            keepUpTo(step.markers().stream().mapToInt(Marker::end).max().orElse(step.lineEnd()));
        }
        lines.forEach(line -> edited.append(lineEnd).append(line));
        if (old.isEmpty() && inText < text.length() && text.charAt(inText) != '\n') {
            edited.append(lineEnd);
        }
        for (Marker marker : old) {
            keepUpTo(withLineBreakBefore(marker));
            skipTo(marker.end());
        }
    }

    boolean hasChanges() {
        return inText > 0;
    }

    /** Swaps the whole file at once, so that an interrupted run leaves the old one. */
    void save(Path file) throws IOException {
        keepUpTo(text.length());
        Path real = file.toRealPath();
        if (!Files.isWritable(real)) {
            throw new IOException("it is read-only, so it was not updated");
        }
        if (!Arrays.equals(Files.readAllBytes(real), original)) {
            throw new IOException("it changed during the run, so it was not updated");
        }
        Path draft = Files.createTempFile(real.getParent(), ".udfkit", ".tmp");
        try {
            Files.copy(real, draft, COPY_ATTRIBUTES, REPLACE_EXISTING);
            Files.writeString(draft, edited);
            Files.move(draft, real, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private int withLineBreakBefore(Marker marker) {
        int start = marker.start();
        while (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t') {
            start--;
        }
        return text.charAt(start - 1) == '\n' ? start - 1 : start;
    }

    private void keepUpTo(int offset) {
        int from = inSaved;
        skipTo(offset);
        edited.append(saved, from, inSaved);
    }

    private void skipTo(int offset) {
        for (; inText < offset; inText++) {
            inSaved += saved.startsWith("\r\n", inSaved) ? 2 : 1;
        }
    }
}
