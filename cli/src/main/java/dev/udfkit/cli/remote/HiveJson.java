package dev.udfkit.cli.remote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Hive's text for a collection. It is not JSON: a map's key may be any value, and some values lack quotes. */
final class HiveJson {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d\\.\\d+E-?\\d+");

    private final String text;
    private int at;

    private HiveJson(String text) {
        this.text = text;
    }

    /** Lists and maps, or the text itself where it is ambiguous, as raw bytes inside it can make it. */
    static @Nullable Object parse(String text) {
        HiveJson reader = new HiveJson(text);
        try {
            Object value = reader.value(",]}");
            return reader.at == text.length() ? value : text;
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            return text;
        }
    }

    private @Nullable Object value(String ends) {
        if (skip('[')) {
            List<@Nullable Object> elements = new ArrayList<>();
            while (hasMore(']', elements.isEmpty())) {
                elements.add(value(",]"));
            }
            return elements;
        }
        if (skip('{')) {
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            while (hasMore('}', entries.isEmpty())) {
                Object key = value(":");
                expect(':');
                entries.put(key, value(",}"));
            }
            return entries;
        }
        return skip('"') ? string() : bare(ends);
    }

    private boolean hasMore(char end, boolean first) {
        if (skip(end)) {
            return false;
        }
        if (!first) {
            expect(',');
        }
        return true;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!skip('"')) {
            char c = text.charAt(at++);
            if (c == '\\' && skip('u')) {
                c = (char) HexFormat.fromHexDigits(text, at, at + 4);
                at += 4;
            } else if (c == '\\') {
                c = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++)));
            }
            string.append(c);
        }
        return string.toString();
    }

    private @Nullable Object bare(String ends) {
        int start = at;
        while (ends.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (NUMBER.matcher(word).matches()) {
            // Hive ends a whole double in ".0", and a whole decimal without it.
            return word.endsWith(".0") ? (Object) Double.valueOf(word) : new BigDecimal(word);
        }
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> SCIENTIFIC.matcher(word).matches() ? Double.valueOf(word) : word;
        };
    }

    private void expect(char c) {
        if (!skip(c)) {
            throw new IllegalArgumentException("Expected " + c);
        }
    }

    private boolean skip(char c) {
        boolean found = text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }
}
