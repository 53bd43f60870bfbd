package dev.udfkit.harness.contract;

import static java.util.stream.Collectors.joining;

import dev.udfkit.harness.value.Fields;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Typed;
import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Reads the calls in a function's documentation whose arguments are all literals. */
final class Literals {
    private static final Pattern TOKEN = Pattern.compile(
            "\\s*+(?:(?<quote>['\"])(?<text>(?:\\\\.|(?!\\k<quote>).){0,500}+)\\k<quote>"
                    + "|(?<number>-?\\d++(?:\\.\\d++)?(?:e-?\\d{1,2})?)(?<suffix>bd|[lsyd])?\\b|(?<word>\\w++)|(?<mark>\\S))",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern CAST_TYPE =
            Pattern.compile("\\s*as\\s+([\\w ]+(?:\\([\\d, ]+\\))?)\\s*\\)", Pattern.CASE_INSENSITIVE);

    private final String text;
    private final Matcher tokens;

    private Literals(String text, int start) {
        this.text = text;
        this.tokens = TOKEN.matcher(text).region(start, text.length());
    }

    /** The arguments of each call of one of the names. */
    static List<List<@Nullable Object>> calls(String text, Collection<String> names) {
        String anyName = names.stream().map(Pattern::quote).collect(joining("|", "(?i)(?<!\\w)(", ")\\s*\\("));
        List<List<@Nullable Object>> calls = new ArrayList<>();
        Pattern.compile(anyName)
                .matcher(text)
                .results()
                .forEach(call -> new Literals(text, call.end()).attempt().ifPresent(calls::add));
        return calls;
    }

    /** Every string and number in the text, wherever it stands. */
    static List<Object> leaves(String text) {
        Matcher tokens = TOKEN.matcher(text);
        List<Object> leaves = new ArrayList<>();
        while (tokens.find()) {
            if (tokens.group("text") != null || tokens.group("number") != null) {
                leaves.add(
                        tokens.group("text") != null
                                ? unescape(tokens.group("text"))
                                : new BigDecimal(tokens.group("number")));
            }
        }
        return leaves;
    }

    private Optional<List<@Nullable Object>> attempt() {
        try {
            return Optional.of(arguments());
        } catch (IllegalArgumentException | DateTimeException | ArithmeticException notALiteral) {
            return Optional.empty();
        }
    }

    private List<@Nullable Object> arguments() {
        List<@Nullable Object> values = new ArrayList<>();
        if (skip(")")) {
            return values;
        }
        do {
            values.add(value());
        } while (skip(","));
        expect(")");
        return values;
    }

    private @Nullable Object value() {
        if (!tokens.lookingAt() || tokens.group("mark") != null) {
            throw new IllegalArgumentException();
        }
        String string = tokens.group("text");
        String number = tokens.group("number");
        String suffix = Objects.toString(tokens.group("suffix"), "").toLowerCase(Locale.ROOT);
        String word = tokens.group("word");
        tokens.region(tokens.end(), text.length());
        if (word == null) {
            return string != null ? unescape(string) : number(new BigDecimal(number), suffix);
        }
        String keyword = word.toLowerCase(Locale.ROOT);
        return switch (keyword) {
            case "null" -> null;
            case "true", "false" -> keyword.equals("true");
            case "date", "timestamp" -> Values.plain(HiveTypes.parse(keyword), value());
            default -> constructor(keyword);
        };
    }

    private @Nullable Object constructor(String name) {
        expect("(");
        if (name.equals("cast")) {
            Object value = value();
            Matcher type = CAST_TYPE.matcher(text).region(tokens.regionStart(), text.length());
            if (!type.lookingAt()) {
                throw new IllegalArgumentException();
            }
            tokens.region(type.end(), text.length());
            TypeInfo target = HiveTypes.parse(type.group(1));
            return new Typed(target, Values.plain(target, value), false);
        }
        List<@Nullable Object> parts = arguments();
        Map<@Nullable Object, @Nullable Object> pairs = new LinkedHashMap<>();
        for (int i = 0; i + 1 < parts.size(); i += 2) {
            pairs.put(parts.get(i), parts.get(i + 1));
        }
        return switch (name) {
            case "array" -> parts;
            case "struct" -> new Fields(parts.toArray());
            case "map" -> pairs;
            case "named_struct" ->
                new Struct(pairs.keySet().stream().map(String::valueOf).toList(), new ArrayList<>(pairs.values()));
            default -> throw new IllegalArgumentException();
        };
    }

    private static Object number(BigDecimal number, String suffix) {
        return switch (suffix) {
            case "y" -> number.byteValueExact();
            case "s" -> number.shortValueExact();
            case "l" -> number.longValueExact();
            case "bd" -> number;
            default -> {
                if (suffix.equals("d") || number.scale() != 0) {
                    yield number.doubleValue();
                }
                yield number.toBigInteger().bitLength() < Integer.SIZE
                        ? (Object) number.intValue()
                        : (Object) number.longValueExact();
            }
        };
    }

    private static String unescape(String body) {
        return org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer.unescapeSQLString("'" + body + "'");
    }

    private boolean skip(String mark) {
        boolean found = tokens.lookingAt() && mark.equals(tokens.group("mark"));
        if (found) {
            tokens.region(tokens.end(), text.length());
        }
        return found;
    }

    private void expect(String mark) {
        if (!skip(mark)) {
            throw new IllegalArgumentException();
        }
    }
}
