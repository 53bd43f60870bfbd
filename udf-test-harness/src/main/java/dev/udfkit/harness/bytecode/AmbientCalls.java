package dev.udfkit.harness.bytecode;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Calls whose result comes from the JVM's surroundings: its charset, zone, locale, clock or random source. */
public final class AmbientCalls {
    private static final String CHARSET = String.join(
            "|",
            "java/lang/String\\.getBytes\\(\\)",
            "java/lang/String\\.<init>\\(\\[B(II)?\\)",
            "java/io/(InputStreamReader|OutputStreamWriter|PrintWriter|PrintStream)\\.<init>\\(Ljava/io/\\w+putStream;Z?\\)",
            "java/io/FileReader\\.<init>\\(L[^;]+;\\)",
            "java/util/Scanner\\.<init>\\(Ljava/io/(InputStream|File);\\)",
            "java/io/ByteArrayOutputStream\\.toString\\(\\)",
            "java/nio/charset/Charset\\.defaultCharset",
            "java/net/URL(En|De)coder\\.(en|de)code\\(Ljava/lang/String;\\)",
            ".*/IOUtils\\.(toString|readLines|toInputStream)\\((Ljava/io/InputStream;|Ljava/lang/String;|\\[B)\\)");

    private static final Pattern GIVES_ASCII = Pattern.compile(
            "java/util/Base64\\$Encoder\\.encode\\(\\[B\\)|.*/binary/Base64\\.encodeBase64\\w*\\([^)]*\\)\\[B");
    private static final Pattern TAKES_ASCII =
            Pattern.compile("java/util/Base64\\$Decoder\\.decode\\(\\[B\\)|.*/binary/Base64\\.decodeBase64\\(\\[B");

    private static final String ZONE_OR_LOCALE = String.join(
            "|",
            "java/time/(ZoneId\\.systemDefault|Clock\\.systemDefaultZone)",
            "(java/util/(TimeZone|Locale)|.*/DateTimeZone)\\.getDefault",
            "java/util/Date\\.(<init>\\(III|toString|[gs]et(Year|Month|Date|Day|Hours|Minutes)\\()",
            "java/text/(NumberFormat|DecimalFormat|Collator)\\.get\\w*Instance\\(\\)",
            "java/text/DateFormat\\.get\\w*Instance\\(I*\\)",
            "java/text/(DecimalFormatSymbols|DateFormatSymbols)\\.(<init>|getInstance)\\(\\)",
            "java/text/MessageFormat\\.format\\(Ljava/lang/String");

    private static final String CHANGES_CASE = "java/lang/String\\.to(Lower|Upper)Case\\(\\)";

    private static final String NEEDS_A_ZONE = String.join(
            "|",
            "java/text/SimpleDateFormat\\.<init>",
            "java/util/Calendar\\.getInstance\\((Ljava/util/Locale;)?\\)",
            "java/util/GregorianCalendar\\.<init>\\((I*|Ljava/util/Locale;)\\)",
            ".*joda/time/DateTime\\.<init>\\((J|I+|Ljava/lang/Object;)\\)",
            ".*joda/time/format/DateTimeFormatter\\.(parseMillis|parseDateTime|print\\(J)");
    /** A {@code java.sql} value goes between its local and its absolute form through the default zone. */
    private static final String SQL_LOCAL = "java/sql/(Date|Time|Timestamp)\\.(valueOf|toString|toLocal\\w+)\\(";

    private static final Pattern SQL_ABSOLUTE =
            Pattern.compile("java/sql/(Date|Time|Timestamp)\\.(<init>\\(J|getTime\\(|toInstant\\(|from\\()");

    private static final String SETS_A_ZONE = ".*\\.(setTimeZone|withZone\\w*|setCalendar|withOffsetParsed)\\(";
    private static final String DATE_PATTERN =
            "(java/text/SimpleDateFormat\\.<init>|.*/DateTimeFormatter\\.ofPattern|.*/DateTimeFormat\\.forPattern)\\(Ljava/lang/String;\\)";
    private static final Pattern PATTERN_WITH_WORDS = Pattern.compile("MMM|LLL|[EawWYGz]");
    private static final String FORMAT = "java/lang/String\\.(format\\(Ljava/lang/String|formatted\\()";
    private static final Pattern LOCALISED_FORMAT = Pattern.compile("%(\\d+\\$)?[-#+ 0(]*(,|\\d*(\\.\\d+)?[feEgGtTS])");

    private static final String TODAY =
            "(java|.*joda)/time/(?!Instant)\\w+\\.now\\(|.*joda/time/(DateTime|LocalDate)\\.<init>\\(\\)";
    private static final String CLOCK =
            "java/lang/System\\.currentTimeMillis|java/time/(Instant\\.now|Clock\\.system)|java/util/Date\\.<init>\\(\\)";
    private static final String RANDOM = String.join(
            "|",
            "java/lang/(Strict)?Math\\.random",
            "java/lang/System\\.(nanoTime|identityHashCode)",
            "java/util/(Splittable)?Random\\.<init>\\(\\)",
            "java/util/(UUID\\.randomUUID|concurrent/ThreadLocalRandom\\.current|Collections\\.shuffle\\(Ljava/util/List;\\))",
            "java/security/SecureRandom\\.",
            ".*/Random(String)?Utils\\.");

    private final OwnCode code;

    public AmbientCalls(OwnCode code) {
        this.code = code;
    }

    public Optional<Suspect> defaultCharset() {
        return first(
                affectingResults(CHARSET).filter(site -> !handlesOnlyAscii(site)), "uses the JVM's default charset");
    }

    public Optional<Suspect> defaultZoneOrLocale() {
        return first(affectingResults(ZONE_OR_LOCALE), "uses the JVM's default zone or locale")
                .or(() -> first(
                        Stream.concat(
                                unless(SETS_A_ZONE, NEEDS_A_ZONE),
                                affectingResults(SQL_LOCAL).filter(AmbientCalls::meetsTheAbsoluteForm)),
                        "uses the JVM's default zone"))
                .or(() -> first(
                        Stream.of(
                                        unless(".*\\.withLocale\\(", DATE_PATTERN)
                                                .filter(AmbientCalls::hasWords),
                                        unless(
                                                ".*\\.setDecimalFormatSymbols",
                                                "java/text/DecimalFormat\\.<init>\\((Ljava/lang/String;)?\\)"),
                                        affectingResults(CHANGES_CASE)
                                                .filter(site -> !site.in().precedesArguments())
                                                .filter(site ->
                                                        !CaseChanges.isHarmless(site, ClassFiles.of(code.loader()))),
                                        affectingResults(FORMAT).filter(AmbientCalls::formatsByLocale))
                                .flatMap(sites -> sites),
                        "uses the JVM's default locale"));
    }

    /** A reading of the clock that is not there to measure, log or expire something. */
    public Optional<Suspect> clock() {
        List<Site> readings = affectingResults(CLOCK).toList();
        boolean timesSomething = readings.size() > 1
                || readings.stream().anyMatch(site -> site.in().sites().anyMatch(Site::logs));
        return first(
                Stream.concat(affectingResults(TODAY), timesSomething ? Stream.empty() : readings.stream()),
                "reads the clock");
    }

    /** Whether any clock or random source is in reach, for whatever purpose. */
    public boolean mayVary() {
        return code.calls(TODAY) || code.calls(CLOCK) || code.calls(RANDOM);
    }

    private Stream<Site> affectingResults(String regex) {
        return code.callsTo(regex).filter(site -> !site.onlyFeedsAMessage());
    }

    private Stream<Site> unless(String remedy, String regex) {
        boolean formatInUse = code.calls("java/text/\\w*Format\\.(format|parse)");
        return code.calls(remedy)
                ? Stream.empty()
                : affectingResults(regex)
                        .filter(site -> formatInUse || !site.target().startsWith("java/text/"));
    }

    /** Base64 text has the same bytes in every charset that a cluster defaults to. */
    private static boolean handlesOnlyAscii(Site call) {
        return call.target().startsWith("java/lang/String.getBytes")
                ? nextCalls(call.after(), TAKES_ASCII)
                : call.target().startsWith("java/lang/String.<init>") && nextCalls(call.before(), GIVES_ASCII);
    }

    private static boolean nextCalls(Stream<Site> sites, Pattern target) {
        return sites.filter(site -> site.instruction().getOpcode() >= 0)
                .limit(1)
                .anyMatch(site -> site.calls(target));
    }

    /** Whether the call before or after this one takes the same value to or from an instant. */
    private static boolean meetsTheAbsoluteForm(Site call) {
        Stream<Site> neighbours = call.target().contains(".valueOf(") ? call.after() : call.before();
        return neighbours.filter(site -> !site.target().isEmpty()).limit(1).anyMatch(site -> site.calls(SQL_ABSOLUTE));
    }

    /** A pattern that the caller supplies may hold month names too. */
    private static boolean hasWords(Site call) {
        return call.before()
                .findFirst()
                .flatMap(Site::text)
                .map(pattern -> PATTERN_WITH_WORDS
                        .matcher(pattern.replaceAll("'[^']*'", ""))
                        .find())
                .orElse(true);
    }

    private static boolean formatsByLocale(Site call) {
        return call.before()
                .flatMap(site -> site.text().stream())
                .filter(text -> text.contains("%"))
                .findFirst()
                .filter(format -> LOCALISED_FORMAT.matcher(format).find())
                .isPresent();
    }

    private static Optional<Suspect> first(Stream<Site> sites, String reason) {
        return sites.findFirst().map(site -> site.suspect(site.targetName() + " " + reason));
    }
}
