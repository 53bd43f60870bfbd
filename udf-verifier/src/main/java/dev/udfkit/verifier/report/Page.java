package dev.udfkit.verifier.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** An HTML page that needs no other file, and may load none. */
public final class Page {
    private Page() {}

    /** The body is markup, in which all text is already escaped. */
    public static String of(String title, CharSequence body) {
        try (InputStream style = Objects.requireNonNull(Page.class.getResourceAsStream("page.css"))) {
            return """
                    <!DOCTYPE html>
                    <html lang="en">
                    <head>
                    <meta charset="utf-8">
                    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <title>%s</title>
                    <style>
                    %s</style>
                    </head>
                    <body>
                    %s</body>
                    </html>
                    """.formatted(Words.markup(title), new String(style.readAllBytes(), StandardCharsets.UTF_8), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
