package dev.udfkit.verifier.docs;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

final class MarkdownDocument implements Document {
    /** An underscore inside a word is not emphasis, and is common enough in SQL to be left readable. */
    private static final Pattern SPECIAL =
            Pattern.compile("[\\\\`*\\[\\]<>|#&~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|(?m)^[-=](?=[-=]*$)");

    private final StringBuilder text = new StringBuilder();

    @Override
    public void contents(String title, List<List<String>> rows) {
        block("# " + inline(title));
        grid(
                CONTENTS_COLUMNS,
                rows.stream()
                        .map(row -> List.of(
                                "[" + inline(row.get(0)) + "](#" + row.get(0).replaceAll("[^\\w-]", "") + ")",
                                inline(row.get(1)),
                                inline(row.get(2)))));
    }

    @Override
    public void heading(String name) {
        block("## " + inline(name));
    }

    @Override
    public void prose(String words) {
        if (!words.isBlank()) {
            block(escape(words.strip()));
        }
    }

    @Override
    public void code(String sql) {
        String fence = "```";
        while (sql.contains(fence)) {
            fence += "`";
        }
        block(fence + "sql\n" + sql + "\n" + fence);
    }

    @Override
    public void table(List<String> columns, List<List<String>> rows) {
        grid(
                columns,
                rows.stream()
                        .map(row -> row.stream().map(MarkdownDocument::inline).toList()));
    }

    @Override
    public String finish(String title) {
        return text.toString().stripTrailing() + "\n";
    }

    private void grid(List<String> columns, Stream<List<String>> rows) {
        Stream.concat(Stream.of(columns, Collections.nCopies(columns.size(), "---")), rows)
                .forEach(cells ->
                        text.append("| ").append(String.join(" | ", cells)).append(" |\n"));
        text.append('\n');
    }

    private void block(String markdown) {
        text.append(markdown).append("\n\n");
    }

    private static String inline(String words) {
        return escape(words.strip().replaceAll("\\s+", " "));
    }

    private static String escape(String words) {
        return SPECIAL.matcher(words).replaceAll("\\\\$0");
    }
}
