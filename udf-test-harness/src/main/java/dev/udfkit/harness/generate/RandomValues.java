package dev.udfkit.harness.generate;

import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.runtime.Struct;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.UnionTypeInfo;
import org.jspecify.annotations.Nullable;

/** Draws plain values of any Hive type. */
public final class RandomValues {
    private static final int MAX_ELEMENTS = 5;
    private static final int[] ALPHABET =
            "abcdeiIXYZ0123  ,.-_:/@\u00e9\u00df\u4e16\ud83d\ude00".codePoints().toArray();
    private static final LocalDateTime START = LocalDateTime.of(1880, 1, 1, 0, 0);
    private static final long SECONDS = Duration.ofDays(200 * 365).toSeconds();

    private RandomValues() {}

    /** Any value but NULL; one in three is an edge, and NULL occurs at every depth below the top. */
    public static @Nullable Object any(TypeInfo type, Random random) {
        return build(type, random, 0.12, 0, leaf -> {
            List<?> edges = EdgeValues.of(leaf);
            return edges.isEmpty() ? null : random.nextInt(3) == 0 ? pick(edges, random) : spread(leaf, random);
        });
    }

    /**
     * A value with leaves from the given source.
     *
     * @param nulls the chance that an element, a map value or a field is NULL
     * @param minElements the least size of a collection
     */
    public static @Nullable Object build(
            TypeInfo type,
            Random random,
            double nulls,
            int minElements,
            Function<PrimitiveTypeInfo, @Nullable Object> leaves) {
        if (type instanceof PrimitiveTypeInfo leaf) {
            return leaves.apply(leaf);
        }
        List<TypeInfo> parts = HiveTypes.parts(type);
        IntFunction<@Nullable Object> part =
                i -> random.nextDouble() < nulls ? null : build(parts.get(i), random, nulls, minElements, leaves);
        int size = minElements + random.nextInt(MAX_ELEMENTS + 1 - minElements);
        if (type instanceof StructTypeInfo struct) {
            return new Struct(
                    struct.getAllStructFieldNames(),
                    IntStream.range(0, parts.size()).mapToObj(part).toList());
        }
        if (type instanceof UnionTypeInfo) {
            int tag = random.nextInt(parts.size());
            return new Struct(List.of("tag", "value"), Arrays.asList(tag, part.apply(tag)));
        }
        if (type instanceof MapTypeInfo) {
            Map<Object, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < size; i++) {
                Object key = build(parts.get(0), random, nulls, minElements, leaves);
                if (key != null && map.keySet().stream().noneMatch(other -> Comparison.EXACT.same(key, other))) {
                    map.put(key, part.apply(1));
                }
            }
            return map;
        }
        return IntStream.range(0, size).mapToObj(i -> part.apply(0)).toList();
    }

    /** A value from across the type's range, with small numbers as likely as large ones. */
    public static Object spread(PrimitiveTypeInfo type, Random random) {
        long whole = random.nextLong() >> random.nextInt(Long.SIZE);
        return switch (type.getPrimitiveCategory()) {
            case BOOLEAN -> random.nextBoolean();
            case BYTE -> (byte) whole;
            case SHORT -> (short) whole;
            case INT -> random.nextInt() >> random.nextInt(Integer.SIZE);
            case LONG -> whole;
            case FLOAT -> (float) real(random);
            case DOUBLE -> real(random);
            case DECIMAL -> decimal((DecimalTypeInfo) type, random);
            case STRING, VARCHAR, CHAR -> {
                int[] letters = random.ints(random.nextInt(16), 0, ALPHABET.length)
                        .map(i -> ALPHABET[i])
                        .toArray();
                yield fit(type, new String(letters, 0, letters.length));
            }
            case BINARY -> {
                byte[] bytes = new byte[random.nextInt(20)];
                random.nextBytes(bytes);
                yield bytes;
            }
            case DATE -> time(random).toLocalDate();
            case TIMESTAMP -> time(random);
            case TIMESTAMPLOCALTZ -> time(random).toInstant(ZoneOffset.UTC);
            case INTERVAL_DAY_TIME -> Duration.ofMillis(random.nextInt());
            case INTERVAL_YEAR_MONTH ->
                Period.ofMonths(random.nextInt(600) - 300).normalized();
            case VOID, UNKNOWN -> throw new IllegalArgumentException("the type " + type + " has no values");
        };
    }

    public static <T> T pick(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    /** Cuts text to a varchar or char type. */
    public static String fit(PrimitiveTypeInfo type, String text) {
        if (!(type instanceof BaseCharTypeInfo bounded)) {
            return text;
        }
        String cut = text.substring(
                0, text.offsetByCodePoints(0, Math.min(bounded.getLength(), text.codePointCount(0, text.length()))));
        return type instanceof CharTypeInfo ? cut.replaceAll(" +\\z", "") : cut;
    }

    private static double real(Random random) {
        return random.nextGaussian() * Math.pow(10, random.nextInt(10) - 3);
    }

    private static BigDecimal decimal(DecimalTypeInfo type, Random random) {
        BigInteger digits = new BigInteger(128, random).mod(BigInteger.TEN.pow(1 + random.nextInt(type.precision())));
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), type.scale());
    }

    private static LocalDateTime time(Random random) {
        return START.plusSeconds(Math.floorMod(random.nextLong(), SECONDS))
                .plusNanos(random.nextBoolean() ? 0 : random.nextInt(1_000_000_000));
    }
}
