package dev.udfkit.cli.shell;

import dev.udfkit.engine.SqlLexer;
import java.util.Locale;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours what is being typed. */
final class SqlHighlighter extends DefaultHighlighter {
    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        // JLine's own marks a search's match, and spells out control characters.
        if (reader.getSearchTerm() != null
                || reader.getRegionActive() != LineReader.RegionType.NONE
                || buffer.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t')) {
            return super.highlight(reader, buffer);
        }
        AttributedStringBuilder coloured = new AttributedStringBuilder();
        for (SqlLexer.Token token : SqlLexer.tokens(buffer)) {
            String text = buffer.substring(token.start(), token.end());
            coloured.append(text, style(token.kind(), text));
        }
        return coloured.toAttributedString();
    }

    private static AttributedStyle style(SqlLexer.Kind kind, String text) {
        AttributedStyle plain = AttributedStyle.DEFAULT;
        return switch (kind) {
            case WORD -> Keywords.ALL.contains(text.toUpperCase(Locale.ROOT)) ? plain.bold() : plain;
            case STRING -> plain.foreground(AttributedStyle.GREEN);
            case NUMBER -> plain.foreground(AttributedStyle.CYAN);
            case VARIABLE, HINT -> plain.foreground(AttributedStyle.MAGENTA);
            case COMMENT -> plain.faint();
            case SPACE, QUOTED_NAME, SEMICOLON, SYMBOL -> plain;
        };
    }
}
