package dev.udfkit.verifier.report;

import java.util.regex.Pattern;

/** Makes text from a jar fit to show. */
public final class Words {
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}&&[^\\t\\n]]");

    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Spells out what could steer a terminal, or is illegal in XML. */
    static String printable(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)));
    }

    public static String oneLine(String text) {
        return printable(text).replace("\n", "\\n");
    }

    /** For the text and the quoted attributes of XML and HTML. */
    public static String markup(String text) {
        return printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
