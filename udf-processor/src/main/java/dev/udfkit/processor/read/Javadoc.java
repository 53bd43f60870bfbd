package dev.udfkit.processor.read;

import static java.util.stream.Collectors.joining;

import dev.udfkit.processor.model.Documentation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;

/** Turns a Javadoc comment into plain text. Whatever is not clearly markup stays as it was written. */
final class Javadoc {
    private static final Pattern BLOCK_TAG = Pattern.compile("(?m)^\\s*@(?=(?:param|return|throws|exception|see|since"
            + "|author|version|deprecated|apiNote|implNote|implSpec)\\b)");
    private static final Pattern MARKUP =
            Pattern.compile("\\{@(?<inline>code|literal|link|linkplain|value|return|summary)(?:\\s|(?=}))"
                    + "|<(?<close>/)?(?<tag>p|br|b|i|em|strong|code|tt|pre|ul|ol|li|a(?=[ >]))(?: href=[^<>]*)?\\s?/?>"
                    + "|&(?<entity>lt|gt|amp|quot|apos|nbsp|#\\d{1,5});"
                    + "|(?<space>\\s+)");
    private static final Map<String, String> ENTITIES =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'", "nbsp", " ");

    private Javadoc() {}

    static Documentation of(Scope scope, Element element) {
        String comment = scope.elements().getDocComment(element);
        if (comment == null) {
            return Documentation.NONE;
        }
        String[] blocks = BLOCK_TAG.split(comment.replace("\r\n", "\n"), -1);
        Map<String, String> parameters = new HashMap<>();
        String returns = "";
        for (String block : Arrays.asList(blocks).subList(1, blocks.length)) {
            String[] words = block.split("\\s+", block.startsWith("param") ? 3 : 2);
            if (words[0].equals("param") && words.length == 3) {
                parameters.put(words[1], plain(words[2]));
            } else if (words[0].equals("return") && words.length == 2) {
                returns = plain(words[1]);
            }
        }
        return new Documentation(plain(blocks[0]), parameters, returns);
    }

    private static String plain(String markup) {
        StringBuilder text = new StringBuilder();
        Matcher next = MARKUP.matcher(markup);
        boolean preformatted = false;
        int position = 0;
        while (next.find(position)) {
            text.append(markup, position, next.start());
            position = next.end();
            if (next.group("inline") != null) {
                int end = closingBrace(markup, position);
                text.append(inline(next.group("inline"), markup.substring(position, end), preformatted));
                position = Math.min(end + 1, markup.length());
            } else if (next.group("tag") != null) {
                boolean opens = next.group("close") == null;
                preformatted = next.group("tag").equals("pre") ? opens : preformatted;
                text.append(tag(next.group("tag"), opens));
            } else if (next.group("entity") != null) {
                String name = next.group("entity");
                text.append(
                        name.startsWith("#")
                                ? Character.toString(Integer.parseInt(name.substring(1)))
                                : ENTITIES.get(name));
            } else if (preformatted) {
                text.append(next.group());
            } else if (next.group().indexOf('\n') != next.group().lastIndexOf('\n')) {
                text.append("\n\n");
            } else if (!text.isEmpty() && !Character.isWhitespace(text.charAt(text.length() - 1))) {
                text.append(' ');
            }
        }
        text.append(markup, position, markup.length());
        return text.toString()
                .lines()
                .map(String::stripTrailing)
                .collect(joining("\n"))
                .replaceAll("\n{3,}", "\n\n")
                .strip();
    }

    private static int closingBrace(String markup, int start) {
        int depth = 1;
        for (int i = start; i < markup.length(); i++) {
            depth += markup.charAt(i) == '{' ? 1 : markup.charAt(i) == '}' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return markup.length();
    }

    private static String inline(String tag, String body, boolean preformatted) {
        String text = preformatted ? body : body.replaceAll("\\s*\n\\s*", " ");
        return switch (tag) {
            case "code", "literal" -> text;
            case "return" -> "Returns " + plain(text) + ".";
            case "summary" -> plain(text);
            default -> {
                int label = text.indexOf(' ', text.indexOf(')') + 1);
                yield label < 0 ? text.replaceFirst("^#", "").replace('#', '.') : plain(text.substring(label));
            }
        };
    }

    private static String tag(String name, boolean opens) {
        return switch (name) {
            case "p", "pre" -> "\n\n";
            case "ul", "ol" -> opens ? "\n" : "\n\n";
            case "br" -> "\n";
            case "li" -> opens ? "\n- " : "";
            default -> "";
        };
    }
}
