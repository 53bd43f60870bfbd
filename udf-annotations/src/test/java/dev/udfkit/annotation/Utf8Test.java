package dev.udfkit.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8Test {
    private static final List<String> LETTERS = List.of("a", "b", "é", "中", "😀");

    private final Random random = new Random(8);

    private String randomText(int limit) {
        return random.ints(random.nextInt(limit), 0, LETTERS.size())
                .mapToObj(LETTERS::get)
                .collect(joining());
    }

    /** A view with other text on both sides, which must never show. */
    private static Utf8 view(String text) {
        return Utf8.wrap(("ab" + text + "ab").getBytes(UTF_8), 2, bytes(text));
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }

    private static int bytePosition(String text, int index) {
        return index < 0 ? -1 : bytes(text.substring(0, index));
    }

    @Test
    void agreesWithString() {
        for (int i = 0; i < 2000; i++) {
            String text = randomText(7);
            String other = randomText(3);
            Utf8 view = view(text);
            int count = text.codePointCount(0, text.length());

            assertThat(view).hasToString(text).isEqualTo(Utf8.of(text)).hasSameHashCodeAs(view.copy());
            assertThat(view.equals(view(other))).isEqualTo(text.equals(other));
            assertThat(view.codePointCount()).isEqualTo(count);
            assertThat(view.isAscii()).isEqualTo(text.matches("[ab]*"));
            assertThat(view.slice(view.offsetOfCodePoint(2)))
                    .hasToString(text.substring(text.offsetByCodePoints(0, Math.min(2, count))));
            assertThat(view.indexOf(view(other))).isEqualTo(bytePosition(text, text.indexOf(other)));
            assertThat(view.indexOf('b')).isEqualTo(bytePosition(text, text.indexOf('b')));
            assertThat(view.lastIndexOf('a')).isEqualTo(bytePosition(text, text.lastIndexOf('a')));
            assertThat(view.startsWith(view(other))).isEqualTo(text.startsWith(other));
            assertThat(view.endsWith(view(other))).isEqualTo(text.endsWith(other));
            assertThat(view.concat(view(other))).hasToString(text + other);
            assertThat(Integer.signum(view.compareTo(view(other)))).isEqualTo(Integer.signum(text.compareTo(other)));
        }
    }

    @Test
    void staysInsideItsRange() {
        Utf8 view = view("x");

        assertThatThrownBy(() -> view.byteAt(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> view.slice(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Utf8.wrap(new byte[2], 1, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> view.indexOf('é')).isInstanceOf(IllegalArgumentException.class);
    }
}
