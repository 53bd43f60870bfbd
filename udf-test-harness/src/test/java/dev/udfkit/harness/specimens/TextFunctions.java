package dev.udfkit.harness.specimens;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.harness.report.Fault;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.Timestamp;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector.Category;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableStringObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;

/** Scalar functions of one string or binary. */
@SuppressWarnings({"deprecation", "DefaultCharset", "StringCaseLocaleUsage", "UnnecessaryLambda"
}) // The faults are the point.
public final class TextFunctions {
    private TextFunctions() {}

    public static class Shout extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string|void|(var)?char.*");
            return Checks.STRING;
        }

        @Override
        Object compute(Object[] values) throws HiveException {
            return shout(read(values[0]));
        }

        String read(Object value) {
            return Checks.string(value, in[0]);
        }

        String shout(String text) {
            return text.toUpperCase(Locale.ROOT) + "!";
        }
    }

    @Breaks(Fault.ASSUMED_REPRESENTATION)
    public static class CastsToText extends Shout {
        @Override
        String read(Object value) {
            return ((Text) value).toString();
        }
    }

    @Breaks(Fault.ASSUMED_REPRESENTATION)
    public static class CastsToString extends Shout {
        @Override
        String read(Object value) {
            return (String) value;
        }
    }

    @Breaks(Fault.ASSUMED_REPRESENTATION)
    public static class CastsTheInspector extends Shout {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string");
            in[0] = WritableStringObjectInspector.class.cast(in[0]);
            return Checks.STRING;
        }
    }

    @Breaks(Fault.RETURN_INSPECTOR_MISMATCH)
    public static class ReturnsStringForText extends Shout {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            super.plan();
            return Checks.TEXT;
        }
    }

    @Breaks(Fault.BACKING_ARRAY_PADDING)
    public static class DecodesTheWholeBuffer extends Shout {
        @Override
        String read(Object value) {
            return in[0] instanceof StringObjectInspector strings
                    ? new String(strings.getPrimitiveWritableObject(value).getBytes(), UTF_8)
                    : super.read(value);
        }
    }

    @Breaks(Fault.NULL_VALUE)
    public static class ForgetsNull extends Shout {
        @Override
        public Object evaluate(DeferredObject[] arguments) throws HiveException {
            return shout(read(arguments[0].get()));
        }
    }

    @Breaks(Fault.NULL_VALUE)
    public static class ForgetsEmptyText extends Shout {
        @Override
        String shout(String text) {
            return Character.toUpperCase(text.charAt(0)) + text.substring(1);
        }
    }

    @Breaks(Fault.NULL_LITERAL)
    public static class AllowsVoidThenCasts extends Shout {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string|void");
            in[0] = StringObjectInspector.class.cast(in[0]);
            return Checks.STRING;
        }
    }

    @Breaks(Fault.UNCHECKED_ARGUMENTS)
    public static class IndexesBeforeCounting extends Shout {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(new ObjectInspector[] {in[0]}, "string");
            return super.plan();
        }
    }

    @Breaks(Fault.UNCHECKED_ARGUMENTS)
    public static class ChecksNothing extends Shout {
        @Override
        ObjectInspector plan() {
            return Checks.STRING;
        }
    }

    @Breaks(Fault.UNCHECKED_ARGUMENTS)
    public static class BuildsItsMessageTooEarly extends Shout {
        private transient ObjectInspector checked;

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, ".*");
            if (in[0].getCategory() != Category.PRIMITIVE) {
                throw new UDFArgumentTypeException(0, "cannot take " + checked.getTypeName());
            }
            checked = in[0];
            return Checks.STRING;
        }
    }

    @Breaks(Fault.NARROW_TYPES)
    public static class AcceptsVarcharReadsString extends Shout {
        @Override
        String read(Object value) {
            return ((StringObjectInspector) in[0]).getPrimitiveJavaObject(value);
        }
    }

    @Breaks(Fault.NARROW_TYPES)
    public static class IgnoresVarchar extends Shout {
        @Override
        Object compute(Object[] values) throws HiveException {
            return in[0] instanceof StringObjectInspector ? super.compute(values) : null;
        }
    }

    public static class ReusesItsResult extends Shout {
        private final Text result = new Text();

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            super.plan();
            return Checks.TEXT;
        }

        @Override
        Object compute(Object[] values) {
            result.set(shout(read(values[0])));
            return result;
        }
    }

    @Breaks(Fault.STATIC_STATE)
    public static class SharesItsResult extends ReusesItsResult {
        private static final Text RESULT = new Text();

        @Override
        Object compute(Object[] values) {
            RESULT.set(shout(read(values[0])));
            return RESULT;
        }
    }

    public static class CachesConcurrently extends Shout {
        private static final Map<String, String> CACHE = new ConcurrentHashMap<>();
        private static final Map<String, String> EXCEPTIONS = new HashMap<>(Map.of("ebay", "eBay"));
        private static final AtomicLong CALLS = new AtomicLong();
        private static Pattern spaces;

        @Override
        String shout(String text) {
            CALLS.incrementAndGet();
            if (spaces == null) {
                spaces = Pattern.compile(" +");
            }
            Map<String, String> local = new HashMap<>(EXCEPTIONS);
            local.put("", "?");
            return local.getOrDefault(
                    text, CACHE.computeIfAbsent(spaces.matcher(text).replaceAll(" "), super::shout));
        }
    }

    @Breaks(Fault.STATIC_STATE)
    public static class CachesInAStaticHashMap extends CachesConcurrently {
        private static final Map<String, String> CACHE = new HashMap<>();

        @Override
        String shout(String text) {
            String known = CACHE.get(text);
            if (known == null) {
                known = text.toUpperCase(Locale.ROOT);
                CACHE.put(text, known);
            }
            return known;
        }
    }

    @Breaks(Fault.UDTF_STALE_ROW)
    public static class NeverClearsItsBuilder extends Shout {
        private final StringBuilder text = new StringBuilder();

        @Override
        String shout(String word) {
            return text.append(word).toString();
        }
    }

    public static class Digests extends Shout {
        private transient MessageDigest digest;

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            digest = sha();
            return super.plan();
        }

        @Override
        String shout(String text) {
            return HexFormat.of().formatHex(digest.digest(text.getBytes(UTF_8)));
        }

        static MessageDigest sha() {
            try {
                return MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    @Breaks(Fault.PLAN_SERIALIZATION)
    public static class KeepsALambda extends Digests {
        private final UnaryOperator<String> clean = text -> text.strip();

        @Override
        String shout(String text) {
            return super.shout(clean.apply(text));
        }
    }

    @Breaks(Fault.PLAN_SERIALIZATION)
    public static class KeepsAnImmutableList extends Digests {
        private Set<String> stopWords;

        @Override
        String shout(String text) {
            if (stopWords == null) {
                stopWords = Collections.unmodifiableSet(new HashSet<>(List.of("the", "a")));
            }
            return stopWords.contains(text) ? "" : super.shout(text);
        }
    }

    @Breaks(Fault.PLAN_SERIALIZATION)
    public static class KeepsAJsonMapper extends Digests {
        private final com.fasterxml.jackson.databind.ObjectMapper mapper =
                new com.fasterxml.jackson.databind.ObjectMapper();

        @Override
        String shout(String text) {
            return mapper.valueToTree(text).toString();
        }
    }

    @Breaks(Fault.STATE_LOST_ON_COPY)
    public static class SetsUpOnlyOnce extends Digests {
        private boolean ready;
        private transient Pattern vowels;

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            if (!ready) {
                vowels = Pattern.compile("[aeiou]");
                ready = true;
            }
            return super.plan();
        }

        @Override
        String shout(String text) {
            return vowels.matcher(text).replaceAll("");
        }
    }

    @UDFType(deterministic = false, stateful = true)
    public static class Numbers extends Shout {
        private int count;

        @Override
        String shout(String text) {
            return ++count + ":" + text.length();
        }
    }

    @Breaks(Fault.UNDECLARED_NONDETERMINISM)
    @UDFType
    public static class NumbersInSecret extends Numbers {}

    @UDFType(deterministic = false)
    public static class Salts extends Shout {
        @Override
        String shout(String text) {
            return text + UUID.randomUUID();
        }
    }

    @Breaks(Fault.UNDECLARED_NONDETERMINISM)
    @UDFType
    public static class SaltsInSecret extends Salts {}

    @Breaks(Fault.UNDECLARED_NONDETERMINISM)
    public static class StampsTheDay extends Shout {
        @Override
        String shout(String text) {
            return text + System.currentTimeMillis() / 86_400_000;
        }
    }

    public static class SeedsFromItsArgument extends Shout {
        @Override
        String shout(String text) {
            long start = System.currentTimeMillis();
            String result = text + new Random(text.hashCode()).nextInt(10);
            org.slf4j.LoggerFactory.getLogger(getClass())
                    .debug("took {} ms for {}", System.currentTimeMillis() - start, text.toLowerCase());
            return result;
        }
    }

    @UDFType(deterministic = false, stateful = true)
    public static class Previous extends Shout {
        transient Object previous;

        @Override
        Object compute(Object[] values) {
            Object result = previous;
            previous = read(values[0]);
            return result;
        }
    }

    @Breaks(Fault.INPUT_RETAINED)
    public static class KeepsThePreviousObject extends Previous {
        @Override
        Object compute(Object[] values) {
            Object result = previous == null ? null : read(previous);
            previous = values[0];
            return result;
        }
    }

    @Breaks(Fault.DISPLAY_STRING)
    public static class DisplaysFixedText extends Shout {
        @Override
        public String getDisplayString(String[] children) {
            return "shout()";
        }
    }

    @Breaks(Fault.DISPLAY_STRING)
    public static class DisplaysOnlyOncePlanned extends Shout {
        @Override
        public String getDisplayString(String[] children) {
            return "shout(" + children[0] + " " + in[0].getTypeName() + ")";
        }
    }

    @Breaks(Fault.DEFAULT_CHARSET)
    public static class EncodesByDefault extends Shout {
        @Override
        String shout(String text) {
            return Base64.getEncoder().encodeToString(text.getBytes());
        }
    }

    @Breaks(Fault.DEFAULT_CHARSET)
    public static class CountsCharactersAsBytes extends Shout {
        @Override
        String shout(String text) {
            return new String(text.getBytes(UTF_8), 0, text.length(), UTF_8);
        }
    }

    @Breaks(Fault.DEFAULT_ZONE_LOCALE)
    public static class ShoutsInTheDefaultLocale extends Shout {
        @Override
        String shout(String text) {
            return text.toUpperCase();
        }
    }

    public static class Configurable extends Shout {
        transient String suffix;

        @Override
        public void configure(MapredContext context) {
            suffix = context.getJobConf().get("shout.suffix", "!");
        }

        @Override
        String shout(String text) {
            return text.concat(suffix == null ? "!" : suffix);
        }
    }

    @Breaks(Fault.CONTEXT_UNAVAILABLE)
    public static class NeedsConfigure extends Configurable {
        @Override
        String shout(String text) {
            return text.concat(suffix);
        }
    }

    public static class CopiesTheSessionsSetting extends Shout {
        private String suffix;

        @Override
        ObjectInspector plan() throws UDFArgumentException {
            if (suffix == null) {
                suffix = SessionState.get().getConf().get("shout.suffix", "!");
            }
            return super.plan();
        }

        @Override
        String shout(String text) {
            return text + suffix;
        }
    }

    @Breaks(Fault.CONTEXT_UNAVAILABLE)
    public static class ReadsTheSessionInATask extends CopiesTheSessionsSetting {
        @Override
        String shout(String text) {
            return text + SessionState.get().getConf().get("shout.suffix", "!");
        }
    }

    @Breaks(Fault.EAGER_ARGUMENTS)
    public static class CatchesItsChild extends Shout {
        @Override
        public Object evaluate(DeferredObject[] arguments) {
            try {
                return super.evaluate(arguments);
            } catch (HiveException e) {
                return "error";
            }
        }
    }

    public static class Checksum extends UDF {
        public Long evaluate(BytesWritable bytes) {
            return bytes == null ? null : (long) Arrays.hashCode(content(bytes));
        }

        byte[] content(BytesWritable bytes) {
            return bytes.copyBytes();
        }
    }

    @Breaks(Fault.BACKING_ARRAY_PADDING)
    public static class ChecksumsTheWholeBuffer extends Checksum {
        @Override
        byte[] content(BytesWritable bytes) {
            return bytes.getBytes();
        }
    }

    public static class CountCommas extends UDF {
        public Long evaluate(Text text) {
            return text == null
                    ? null
                    : IntStream.range(0, length(text))
                            .filter(i -> text.getBytes()[i] == ',')
                            .count();
        }

        int length(Text text) {
            return text.getLength();
        }
    }

    /** Only a tail that looks like data shows this. */
    @Breaks(Fault.BACKING_ARRAY_PADDING)
    public static class CountsInTheWholeBuffer extends CountCommas {
        @Override
        int length(Text text) {
            return text.getBytes().length;
        }
    }

    public static class IsAscii extends UDF {
        public Boolean evaluate(Text text) {
            return text == null ? null : IntStream.range(0, length(text)).allMatch(i -> text.getBytes()[i] >= 0);
        }

        int length(Text text) {
            return text.getLength();
        }
    }

    /** Only a tail that is unlike the content shows this. */
    @Breaks(Fault.BACKING_ARRAY_PADDING)
    public static class JudgesTheWholeBuffer extends IsAscii {
        @Override
        int length(Text text) {
            return text.getBytes().length;
        }
    }

    @SuppressWarnings({"DefaultCharset", "JdkObsolete"}) // The habit under test.
    public static class Base64RoundTrip extends UDF {
        public String evaluate(String text) {
            if (text == null) {
                return null;
            }
            String encoded = new String(Base64.getEncoder().encode(text.getBytes(UTF_8)));
            return encoded + Base64.getDecoder().decode(encoded.getBytes()).length;
        }
    }

    public static class RetryCount extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            if (in.length != 1 || !(in[0] instanceof StringObjectInspector)) {
                throw new UDFArgumentException("takes a string");
            }
            return PrimitiveObjectInspectorFactory.javaLongObjectInspector;
        }

        @Override
        Object compute(Object[] values) {
            String[] pair = ((StringObjectInspector) in[0])
                    .getPrimitiveJavaObject(values[0])
                    .split("=", -1);
            return pair.length == 2 && pair[0].equals("retries") && pair[1].matches("\\d{1,9}") ? parse(pair[1]) : null;
        }

        Object parse(String digits) {
            return Long.valueOf(digits);
        }
    }

    /** Only its own key, its own separator and a number reach the fault. */
    @Breaks(Fault.RETURN_INSPECTOR_MISMATCH)
    public static class BoxesTheRetryCountAsInt extends RetryCount {
        @Override
        Object parse(String digits) {
            return Integer.valueOf(digits);
        }
    }

    /** The empty pattern has no group, and the JDK says so. */
    public static class FirstGroup extends UDF {
        public String evaluate(String text, String regex) {
            if (text == null || regex == null) {
                return null;
            }
            Matcher matcher = Pattern.compile(regex).matcher(text);
            return matcher.find() ? matcher.group(1) : "";
        }
    }

    public static class ParseSqlTime extends UDF {
        public Long evaluate(String text) {
            try {
                return text == null ? null : millis(text);
            } catch (IllegalArgumentException noTime) {
                return null;
            }
        }

        long millis(String text) {
            return Timestamp.valueOf(text)
                    .toLocalDateTime()
                    .toInstant(ZoneOffset.UTC)
                    .toEpochMilli();
        }
    }

    @Breaks(Fault.DEFAULT_ZONE_LOCALE)
    public static class TakesMillisFromLocalText extends ParseSqlTime {
        @Override
        long millis(String text) {
            return Timestamp.valueOf(text).getTime();
        }
    }

    public static class Suffix extends Scalar {
        @Override
        ObjectInspector plan() throws UDFArgumentException {
            Checks.require(in, "string");
            return Checks.STRING;
        }

        @Override
        Object compute(Object[] values) {
            return Checks.string(values[0], in[0]) + suffix();
        }

        String suffix() {
            MapredContext task = MapredContext.get();
            return task == null ? "!" : task.getJobConf().get("suffix", "!");
        }
    }

    @Breaks(Fault.CONTEXT_UNAVAILABLE)
    public static class NeedsTheTask extends Suffix {
        @Override
        String suffix() {
            return MapredContext.get().getJobConf().get("suffix", "!");
        }
    }

    public static class IsDescending extends UDF {
        public Boolean evaluate(String order) {
            return order == null ? null : matches(order);
        }

        @SuppressWarnings("StringCaseLocaleUsage") // No locale changes these letters in its own way.
        boolean matches(String order) {
            return order.toLowerCase().equals("desc");
        }
    }

    @Breaks(Fault.DEFAULT_ZONE_LOCALE)
    public static class MatchesAWordWithAnI extends IsDescending {
        @Override
        @SuppressWarnings("StringCaseLocaleUsage") // The fault.
        boolean matches(String order) {
            return order.toLowerCase().equals("descending");
        }
    }

    /** Only input of one format gets past its parsing. */
    public static class TicketNumber extends UDF {
        private static final Pattern TICKET = Pattern.compile("^TK-(\\d{4})/[A-F]{2}$");

        public Integer evaluate(String ticket) throws HiveException {
            if (ticket == null) {
                return null;
            }
            Matcher parts = TICKET.matcher(ticket);
            if (!parts.matches()) {
                throw new HiveException(String.format("not a ticket: %s", ticket.toLowerCase()));
            }
            return Integer.valueOf(parts.group(1));
        }
    }

    /** Its second argument decides how much memory it needs. */
    public static class Repeat extends UDF {
        public String evaluate(String text, Integer times) {
            return text == null || times == null ? null : text.repeat(Math.max(0, times));
        }
    }

    @Breaks(value = Fault.NULL_VALUE, twin = Repeat.class)
    public static class RepeatsAPrimitiveCount extends UDF {
        public String evaluate(String text, int times) {
            return text == null ? null : text.repeat(Math.max(0, times));
        }
    }

    public static class Words extends UDF {
        public List<String> evaluate(String text) {
            return text == null ? null : new ArrayList<>(new HashSet<>(Arrays.asList(text.split(" ", -1))));
        }
    }

    @Breaks(value = Fault.SIGNATURE_NOT_PORTABLE, twin = Words.class)
    public static class WordsOfAnyType extends UDF {
        public List<?> evaluate(String text) {
            return text == null ? null : Arrays.asList(text.split(" ", -1));
        }
    }
}
