package dev.udfkit.engine.errors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A message of Hive's compiler, taken apart.
 *
 * @param place within the innermost view, or within the statement if there is none
 * @param views from the innermost outwards
 */
record HiveMessage(String sentence, Optional<Place> place, List<View> views) {
    private static final String LINE = "(?:[Ll]ine )?(\\d+):(-?\\d+)";
    private static final Pattern LEADING_PLACE = Pattern.compile("^" + LINE + " ");
    private static final Pattern INNER_PLACE = Pattern.compile("[Ll]ine (\\d+):(-?\\d+) ");
    private static final Pattern ORIGIN = Pattern.compile(
            " in definition of (\\w+) (\\S+) \\[\\R(.*?)\\R] used as (\\S+) at " + LINE, Pattern.DOTALL);
    private static final Pattern WRAPPERS =
            Pattern.compile("(?:[a-z]\\w*\\.)+\\w*Exception: |\\w+Exception\\(message:(?=.*\\)$)");

    record Place(int line, int column) {}

    /** @param usedAt within the next view outwards, or within the statement */
    record View(String name, String definition, String alias, Place usedAt) {}

    static HiveMessage parse(String message) {
        List<View> views = new ArrayList<>();
        String text = ORIGIN.matcher(message).replaceAll(origin -> {
            // Hive also notes the subqueries that it rewrites, but their positions are the enclosing text's.
            if (origin.group(1).equals("VIEW")) {
                views.add(new View(origin.group(2), origin.group(3), origin.group(4), place(origin, 5)));
            }
            return "";
        });
        text = WRAPPERS.matcher(text).replaceAll("");
        Matcher position = LEADING_PLACE.matcher(text);
        if (!position.find()) {
            position = INNER_PLACE.matcher(text);
        }
        Optional<Place> place = Optional.empty();
        if (position.reset().find()) {
            place = Optional.of(place(position, 1)).filter(found -> found.line() > 0);
            text = text.substring(0, position.start()) + text.substring(position.end());
        }
        text = text.strip()
                .lines()
                .findFirst()
                .orElse("")
                .replaceAll("\\s+", " ")
                .replace("''", "'");
        return new HiveMessage(text.matches(".*[.?!]") ? text : text + ".", place, views);
    }

    private static Place place(MatchResult match, int group) {
        return new Place(Integer.parseInt(match.group(group)), Integer.parseInt(match.group(group + 1)));
    }
}
