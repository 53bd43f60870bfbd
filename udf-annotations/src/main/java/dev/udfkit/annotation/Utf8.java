package dev.udfkit.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A SQL string as a view of its UTF-8 bytes, with no decoding and no copy. Positions and lengths count bytes unless a
 * name says code points.
 *
 * <p>An argument shows the engine's own buffer. Never write to that, and take a {@link #copy()} to keep the value
 * after the call.
 */
public final class Utf8 implements Comparable<Utf8> {
    public static final Utf8 EMPTY = wrap(new byte[0]);

    private final byte[] array;
    private final int offset;
    private final int length;

    private Utf8(byte[] array, int offset, int length) {
        this.array = array;
        this.offset = offset;
        this.length = length;
    }

    /** Encodes text. A lone surrogate becomes {@code ?}. */
    public static Utf8 of(String text) {
        return wrap(text.getBytes(UTF_8));
    }

    /** A view of a whole array. */
    public static Utf8 wrap(byte[] array) {
        return new Utf8(array, 0, array.length);
    }

    /** A view of part of an array. */
    public static Utf8 wrap(byte[] array, int offset, int length) {
        if ((offset | length) < 0 || length > array.length - offset) {
            throw new IndexOutOfBoundsException("the range lies outside the array");
        }
        return new Utf8(array, offset, length);
    }

    /** The array behind this view, of which only {@link #length()} bytes from {@link #offset()} belong to it. */
    public byte[] array() {
        return array;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public byte byteAt(int index) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException("the index lies outside the text");
        }
        return array[offset + index];
    }

    /** A view of the bytes from {@code start} up to, but not including, {@code end}. */
    public Utf8 slice(int start, int end) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException("the range lies outside the text");
        }
        return new Utf8(array, offset + start, end - start);
    }

    /** A view of the bytes from {@code start} on. */
    public Utf8 slice(int start) {
        return slice(start, length);
    }

    public int codePointCount() {
        int count = 0;
        for (int i = 0; i < length; i++) {
            if (startsCodePoint(i)) {
                count++;
            }
        }
        return count;
    }

    /** The position that follows the first {@code count} code points, or the length if there are fewer. */
    public int offsetOfCodePoint(int count) {
        int seen = 0;
        for (int i = 0; i < length; i++) {
            if (startsCodePoint(i) && seen++ >= count) {
                return i;
            }
        }
        return length;
    }

    private boolean startsCodePoint(int index) {
        return (array[offset + index] & 0xC0) != 0x80;
    }

    public boolean isAscii() {
        int bits = 0;
        for (int i = 0; i < length; i++) {
            bits |= array[offset + i];
        }
        return bits >= 0;
    }

    /** The first position of a byte, such as an ASCII character, or -1. */
    public int indexOf(int value) {
        return indexOf(value, 0);
    }

    public int indexOf(int value, int from) {
        byte wanted = asByte(value);
        for (int i = Math.max(from, 0); i < length; i++) {
            if (array[offset + i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    /** The last position of a byte, such as an ASCII character, or -1. */
    public int lastIndexOf(int value) {
        byte wanted = asByte(value);
        for (int i = length - 1; i >= 0; i--) {
            if (array[offset + i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    private static byte asByte(int value) {
        if (value != (byte) value) {
            throw new IllegalArgumentException("a character outside ASCII is several bytes: search for a Utf8");
        }
        return (byte) value;
    }

    /** The first position of other text, or -1. */
    public int indexOf(Utf8 text) {
        return indexOf(text, 0);
    }

    public int indexOf(Utf8 text, int from) {
        for (int i = Math.max(from, 0); i <= length - text.length; i++) {
            if (matchesAt(i, text)) {
                return i;
            }
        }
        return -1;
    }

    public boolean contains(Utf8 text) {
        return indexOf(text) >= 0;
    }

    public boolean startsWith(Utf8 prefix) {
        return prefix.length <= length && matchesAt(0, prefix);
    }

    public boolean endsWith(Utf8 suffix) {
        return suffix.length <= length && matchesAt(length - suffix.length, suffix);
    }

    private boolean matchesAt(int start, Utf8 text) {
        for (int i = 0; i < text.length; i++) {
            if (array[offset + start + i] != text.array[text.offset + i]) {
                return false;
            }
        }
        return true;
    }

    /** This text and then another, in a new array. */
    public Utf8 concat(Utf8 other) {
        byte[] both = new byte[length + other.length];
        System.arraycopy(array, offset, both, 0, length);
        System.arraycopy(other.array, other.offset, both, length, other.length);
        return wrap(both);
    }

    /** The same text in an array of its own, which is safe to keep. */
    public Utf8 copy() {
        return wrap(toByteArray());
    }

    public byte[] toByteArray() {
        return Arrays.copyOfRange(array, offset, offset + length);
    }

    /** Orders by unsigned bytes, as Hive orders strings. */
    @Override
    public int compareTo(Utf8 other) {
        int shared = Math.min(length, other.length);
        for (int i = 0; i < shared; i++) {
            int difference = (array[offset + i] & 0xFF) - (other.array[other.offset + i] & 0xFF);
            if (difference != 0) {
                return difference;
            }
        }
        return length - other.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Utf8 && ((Utf8) other).length == length && matchesAt(0, (Utf8) other);
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + array[offset + i];
        }
        return hash;
    }

    @Override
    public String toString() {
        return new String(array, offset, length, UTF_8);
    }
}
