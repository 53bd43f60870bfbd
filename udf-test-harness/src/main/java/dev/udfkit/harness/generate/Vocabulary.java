package dev.udfkit.harness.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.harness.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Ordinary values, which get past a function's parsing: common formats, and the function's own constants. */
public final class Vocabulary {
    public static final String DATE_PATTERN = "yyyy-MM-dd";

    private static final int MAX_CODES = 16;
    private static final int MAX_CODE = 10_000;
    private static final int MAX_OWN_WORDS = 80;
    private static final int MAX_KEYED_VALUES = 12;
    private static final int MAX_WORD_LENGTH = 200;
    private static final int SMALL = 32;
    private static final LocalDateTime NOON = LocalDateTime.of(2024, 1, 15, 12, 30, 45);
    private static final Pattern LONG_NUMERAL = Pattern.compile("-?\\d{3,}");

    /** Few enough that arguments and elements often equal each other. */
    private static final List<String> FEW = List.of("pear", "apple", "fig", "b", "Kiwi fruit");

    /** Hosts and addresses are from the ranges reserved for documentation. */
    private static final List<String> COMMON = List.of(
            "hello world",
            "the quick brown fox jumps over the lazy dog",
            "Istanbul INDIGO",
            "caf\u00e9 \u4e16\u754c",
            "  padded  ",
            "7",
            "2",
            "3.5",
            "-4",
            "1234",
            "true",
            "c,a,b",
            "3,1,2",
            "x;y",
            "x|y",
            "k=v",
            "k1=v1&k2=v2",
            "k1=v1,k2,k3=v3",
            "k1:v1,k2:v2",
            "k1=v1;k2;k3=",
            ",",
            " ",
            "-",
            "a",
            "2024-01-15",
            "2024-03-10 02:30:00",
            "2024-01-15T12:30:45Z",
            "15/01/2024",
            "15 Jan 2024",
            "12:30:45",
            DATE_PATTERN,
            "UTC",
            "America/New_York",
            "https://www.example.com:8080/a/b?x=1&y=2#top",
            "http://example.org",
            "ann@example.com",
            "192.0.2.1",
            "192.0.2.0/24",
            "2001:db8::1",
            "{\"a\":1,\"b\":[\"x\",\"y\"]}",
            "[1,2,3]",
            "$.a",
            "<a><b>1</b></a>",
            "a/b",
            "[a-z]+",
            "(\\w)(\\w+)",
            "%s",
            "1.2.3",
            "4111111111111111",
            "555-010-4477",
            "48656c6c6f",
            "aGVsbG8=",
            "123e4567-e89b-12d3-a456-426614174000",
            "UTF-8",
            "en",
            "POINT (1 2)");

    private final List<String> ownWords;
    private final List<BigDecimal> ownNumbers;

    /** The constants are strings and numbers, most telling first. */
    public Vocabulary(List<?> constants, Random random) {
        List<String> texts = constants.stream()
                .filter(constant -> constant instanceof String text
                        && text.length() <= MAX_WORD_LENGTH
                        && UTF_8.newEncoder().canEncode(text))
                .map(String.class::cast)
                .distinct()
                .limit(MAX_OWN_WORDS)
                .toList();
        this.ownWords = Stream.of(
                        texts.stream(),
                        texts.stream().flatMap(text -> builtOn(text, random)).limit(MAX_OWN_WORDS),
                        keyedValues(texts).limit(MAX_KEYED_VALUES))
                .flatMap(words -> words)
                .distinct()
                .toList();
        this.ownNumbers = constants.stream()
                .filter(constant -> constant instanceof Number number && Math.abs(number.doubleValue()) < 1e9)
                .map(number -> new BigDecimal(number.toString()))
                .distinct()
                .toList();
    }

    /** A constant may be a separator, a prefix, a date pattern or a regular expression. */
    private static Stream<String> builtOn(String constant, Random random) {
        if (constant.matches("(yy|MM|dd|HH|EEE).*")) {
            try {
                return Stream.of(
                        DateTimeFormatter.ofPattern(constant, Locale.ENGLISH).format(NOON.atZone(ZoneOffset.UTC)));
            } catch (IllegalArgumentException | DateTimeException notAPattern) {
                return Stream.empty();
            }
        }
        if (constant.length() > 3 && constant.matches("(?s).*[\\\\\\[{^].*")) {
            return Stream.generate(() -> RegexSample.matching(constant, random))
                    .limit(3)
                    .flatMap(Optional::stream);
        }
        if (constant.matches("\\W{1,3}")) {
            String separator = constant.length() == 2 ? constant.replace("\\", "") : constant;
            return Stream.of("a b", "1 2", "3 2 1", "a b c d").map(parts -> parts.replace(" ", separator));
        }
        return constant.matches("\\w+\\W{1,3}") ? Stream.of(constant + "12", constant + "abc") : Stream.empty();
    }

    /** A function that has a word and a separator may look for that word as a key. */
    private static Stream<String> keyedValues(List<String> constants) {
        List<String> separators =
                constants.stream().filter(constant -> constant.matches("[=:]")).toList();
        return constants.stream()
                .filter(constant -> constant.matches("[a-zA-Z][\\w.-]+"))
                .flatMap(key -> separators.stream().map(separator -> key + separator + "12"));
    }

    /** Every word, the function's own first. If small, none that could be read as a large count. */
    public List<String> words(boolean small) {
        return Stream.of(ownWords, FEW, COMMON)
                .flatMap(List::stream)
                .filter(word -> !small || isSmall(word))
                .toList();
    }

    /** The values worth trying one by one for a constant of a type. */
    public List<Object> options(PrimitiveTypeInfo type) {
        Stream<?> options = type.equals(TypeInfoFactory.stringTypeInfo)
                ? words(true).stream()
                : Stream.concat(
                                Stream.of("0.5", "1", "0", "10").map(BigDecimal::new),
                                ownNumbers.stream().filter(Vocabulary::isSmall))
                        .flatMap(number -> asNumber(type, number).stream());
        return options.<Object>map(option -> option).distinct().toList();
    }

    /** The function's own whole numbers that are too large for {@link #options}, and too small to cost much. */
    public List<Integer> codes() {
        return ownNumbers.stream()
                .filter(number -> !isSmall(number) && number.scale() == 0 && Math.abs(number.intValue()) < MAX_CODE)
                .map(BigDecimal::intValue)
                .limit(MAX_CODES)
                .toList();
    }

    /** A value with no NULL and no empty collection in it. If small, no number in it is large enough to be costly. */
    public @Nullable Object ordinary(TypeInfo type, Random random, boolean small) {
        return RandomValues.build(type, random, 0, 2, leaf -> leaf(leaf, random, small));
    }

    /** The same, with NULLs and empty collections inside. */
    public @Nullable Object ragged(TypeInfo type, Random random, boolean small) {
        return RandomValues.build(type, random, 0.25, 0, leaf -> leaf(leaf, random, small));
    }

    private @Nullable Object leaf(PrimitiveTypeInfo type, Random random, boolean small) {
        return switch (type.getPrimitiveCategory()) {
            case VOID, UNKNOWN -> null;
            case STRING, VARCHAR, CHAR -> RandomValues.fit(type, word(random, small));
            case BINARY -> word(random, small).getBytes(UTF_8);
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL -> number(type, random, small);
            case DATE -> time(random).toLocalDate();
            case TIMESTAMP -> time(random);
            default -> RandomValues.spread(type, random);
        };
    }

    private String word(Random random, boolean small) {
        int source = random.nextInt(5);
        String word =
                RandomValues.pick(source < 3 ? FEW : source == 3 && !ownWords.isEmpty() ? ownWords : COMMON, random);
        return word.isEmpty() || (small && !isSmall(word)) ? FEW.get(0) : word;
    }

    /** Quarters add up exactly, in any order. */
    private Object number(PrimitiveTypeInfo type, Random random, boolean small) {
        BigDecimal whole = BigDecimal.valueOf(1 + random.nextInt(5));
        BigDecimal number = switch (random.nextInt(8)) {
            case 0 -> ownNumbers.isEmpty() ? whole : RandomValues.pick(ownNumbers, random);
            case 1 -> BigDecimal.valueOf(random.nextInt(4) * 25L, 2);
            case 2, 3 -> BigDecimal.valueOf((random.nextInt(SMALL * 3) - 16) * 25L, 2);
            case 4, 5 -> BigDecimal.valueOf(random.nextInt(small ? SMALL : 3000));
            default -> whole;
        };
        return asNumber(type, small && !isSmall(number) ? whole : number)
                .or(() -> asNumber(type, whole))
                .orElse(BigDecimal.ZERO);
    }

    /** The nearest value of a numeric type; empty if it is out of range, or the type is not numeric. */
    public static Optional<Object> asNumber(PrimitiveTypeInfo type, BigDecimal number) {
        try {
            return switch (type.getPrimitiveCategory()) {
                case BYTE, SHORT, INT, LONG ->
                    Optional.ofNullable(Values.plain(type, number.setScale(0, RoundingMode.DOWN)));
                case FLOAT, DOUBLE, DECIMAL -> Optional.ofNullable(Values.plain(type, number));
                default -> Optional.empty();
            };
        } catch (IllegalArgumentException outOfRange) {
            return Optional.empty();
        }
    }

    private static LocalDateTime time(Random random) {
        return NOON.plusDays(random.nextInt(SMALL)).plusMinutes(random.nextInt(3) * 317L);
    }

    private static boolean isSmall(BigDecimal number) {
        return Math.abs(number.doubleValue()) <= SMALL;
    }

    private static boolean isSmall(String word) {
        return !LONG_NUMERAL.matcher(word).matches();
    }
}
