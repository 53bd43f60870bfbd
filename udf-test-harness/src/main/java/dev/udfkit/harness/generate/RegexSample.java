package dev.udfkit.harness.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a text that a regular expression matches, for the plain expressions that validate input. */
final class RegexSample {
    private static final Pattern ATOM = Pattern.compile("\\[\\^?]?(?:\\\\.|[^]\\\\])*+]|\\\\[pP]\\{\\w+}|\\\\.|[^()|]");
    private static final Pattern GROUP = Pattern.compile("\\((?:\\?(?:<\\w+>|[a-z]*:?|>))?");
    private static final Pattern REPEAT = Pattern.compile("(?:[*+?]|\\{(\\d{1,2})(?:,\\d*)?})[?+]?");
    private static final String CANDIDATES = "1a2bA3B-_ .,:;/@#$%&*+=<>()[]{}|\\^?!~'\"\t\n";
    private static final int MAX_LENGTH = 200;

    private final String regex;
    private final Random random;
    private int at;

    private RegexSample(String regex, Random random) {
        this.regex = regex;
        this.random = random;
    }

    /** Empty if the text is not an expression, or uses more than groups, classes and repeats. */
    static Optional<String> matching(String regex, Random random) {
        try {
            Pattern.compile(regex);
            return Optional.of(new RegexSample(regex, random).alternatives());
        } catch (IllegalArgumentException unsupported) {
            return Optional.empty();
        }
    }

    private String alternatives() {
        List<String> options = new ArrayList<>(List.of(sequence()));
        while (regex.startsWith("|", at)) {
            at++;
            options.add(sequence());
        }
        return RandomValues.pick(options, random);
    }

    private String sequence() {
        StringBuilder text = new StringBuilder();
        while (at < regex.length() && regex.charAt(at) != '|' && regex.charAt(at) != ')') {
            String piece;
            if (take(GROUP).isPresent()) {
                piece = alternatives();
                at++;
            } else {
                piece = letter(
                        take(ATOM).orElseThrow(IllegalArgumentException::new).group());
            }
            int times = take(REPEAT)
                    .map(repeat -> repeat.group(1) != null
                            ? Math.max(1, Integer.parseInt(repeat.group(1)))
                            : repeat.group().startsWith("?") ? random.nextInt(2) : 1 + random.nextInt(2))
                    .orElse(1);
            if (text.append(piece.repeat(times)).length() > MAX_LENGTH) {
                throw new IllegalArgumentException();
            }
        }
        return text.toString();
    }

    private String letter(String atom) {
        if (atom.matches("[\\^$]|\\\\[bBAzZ]")) {
            return "";
        }
        Pattern single = Pattern.compile(atom);
        List<String> matches = (CANDIDATES + atom)
                .chars()
                .mapToObj(Character::toString)
                .filter(single.asMatchPredicate())
                .limit(2)
                .toList();
        return matches.isEmpty() ? "" : RandomValues.pick(matches, random);
    }

    private Optional<MatchResult> take(Pattern pattern) {
        Matcher matcher = pattern.matcher(regex).region(at, regex.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher.toMatchResult());
    }
}
