package dev.udfkit.engine;

/**
 * A place in a script, for a message that points at it.
 *
 * @param offset into the script's text; one that is out of range moves to the nearest end
 */
public record Excerpt(Script script, int offset) {
    /** How many characters of a long line show on each side of the place. */
    private static final int REACH = 80;

    public Excerpt {
        offset = Math.max(0, Math.min(offset, script.text().length()));
    }

    public static Excerpt at(Script script, int offset) {
        return new Excerpt(script, offset);
    }

    /** The place at an offset into the statement's own text. */
    public static Excerpt at(Statement statement, int offset) {
        return at(statement.script(), Math.min(statement.start() + Math.max(0, offset), statement.end()));
    }

    /** The place that Hive reports within a statement: its lines count from 1, and its columns from 0. */
    public static Excerpt at(Statement statement, int line, int column) {
        return at(statement, offsetIn(statement.text(), line, column));
    }

    /** The place that Hive reports within a whole script, such as a view's definition. */
    public static Excerpt at(Script script, int line, int column) {
        return at(script, offsetIn(script.text(), line, column));
    }

    private static int offsetIn(String text, int line, int column) {
        int start = 0;
        for (int i = 1; i < line && start < text.length(); i++) {
            start = lineEnd(text, start) + 1;
        }
        return Math.min(start + Math.max(0, column), lineEnd(text, start));
    }

    /** Counted from 1. */
    public int line() {
        return 1
                + (int) script.text()
                        .chars()
                        .limit(offset)
                        .filter(c -> c == '\n')
                        .count();
    }

    /** Counted from 1, in characters. */
    public int column() {
        return 1 + script.text().codePointCount(lineStart(), offset);
    }

    /** As {@code file:line:column}. */
    public String position() {
        return script.name() + ":" + line() + ":" + column();
    }

    /** Three lines: the position and the sentence, the source line, and a caret under the place. */
    public String render(String sentence) {
        String text = script.text();
        int start = lineStart();
        int end = lineEnd(text, offset);
        int from = wholeCharacter(Math.max(start, offset - REACH));
        int to = wholeCharacter(Math.min(end, from + 2 * REACH));
        String before = (from > start ? "..." : "") + printable(text.substring(from, offset));
        String after = printable(text.substring(offset, to)) + (to < end ? "..." : "");
        StringBuilder indent = new StringBuilder();
        before.codePoints().forEach(c -> indent.append(c == '\t' ? "\t" : " ".repeat(DisplayWidth.of(c))));
        return position() + ": " + sentence + "\n  " + (before + after).stripTrailing() + "\n  " + indent + "^";
    }

    private int lineStart() {
        return script.text().lastIndexOf('\n', offset - 1) + 1;
    }

    private static int lineEnd(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    private int wholeCharacter(int index) {
        String text = script.text();
        return index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
    }

    /** Control characters would move the terminal's cursor. */
    private static String printable(String source) {
        return source.replaceAll("[\\p{Cc}&&[^\t]]", " ");
    }
}
