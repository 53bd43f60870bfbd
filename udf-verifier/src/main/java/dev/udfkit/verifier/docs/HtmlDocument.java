package dev.udfkit.verifier.docs;

import static dev.udfkit.verifier.report.Words.markup;

import dev.udfkit.verifier.report.Page;
import dev.udfkit.verifier.report.Words;
import java.util.List;
import java.util.stream.Stream;

final class HtmlDocument implements Document {
    private final StringBuilder html = new StringBuilder();

    @Override
    public void contents(String title, List<List<String>> rows) {
        html.append("<h1>%s</h1>\n".formatted(markup(title)));
        grid(
                CONTENTS_COLUMNS,
                rows.stream()
                        .map(row -> List.of(
                                "<a href=\"#%1$s\">%1$s</a>".formatted(markup(row.get(0))),
                                markup(row.get(1)),
                                markup(row.get(2)))));
    }

    @Override
    public void heading(String name) {
        html.append("<h2 id=\"%1$s\">%1$s</h2>\n".formatted(markup(name)));
    }

    @Override
    public void prose(String text) {
        if (!text.isBlank()) {
            html.append("<p class=\"prose\">%s</p>\n".formatted(markup(text.strip())));
        }
    }

    @Override
    public void code(String sql) {
        html.append("<pre>%s</pre>\n".formatted(markup(sql)));
    }

    @Override
    public void table(List<String> columns, List<List<String>> rows) {
        grid(columns, rows.stream().map(row -> row.stream().map(Words::markup).toList()));
    }

    @Override
    public String finish(String title) {
        return Page.of(title, html);
    }

    private void grid(List<String> columns, Stream<List<String>> rows) {
        html.append(
                "<table>\n<thead><tr><th>%s</th></tr></thead>\n<tbody>\n".formatted(String.join("</th><th>", columns)));
        rows.forEach(cells -> html.append("<tr><td>%s</td></tr>\n".formatted(String.join("</td><td>", cells))));
        html.append("</tbody>\n</table>\n");
    }
}
