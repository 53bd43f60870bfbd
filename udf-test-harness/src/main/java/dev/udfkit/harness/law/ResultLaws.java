package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A result is what its inspector says it is. */
final class ResultLaws {
    private static final int MAX_PRECISION = 38;
    private static final DecimalTypeInfo AS_SPARK_DESCRIBES = TypeInfoFactory.getDecimalTypeInfo(MAX_PRECISION, 18);
    private static final DecimalTypeInfo WIDE = TypeInfoFactory.getDecimalTypeInfo(34, 2);

    private ResultLaws() {}

    static Optional<Violation> readable(Trial trial, Sample sample) {
        return trial.expected(sample).outcomes().stream()
                .map(Outcome::failure)
                .filter(UnreadableResult.class::isInstance)
                .findFirst()
                .map(failure -> trial.failure(sample, failure).as(Fault.RETURN_INSPECTOR_MISMATCH));
    }

    /** Broken UTF-8 from sound text means that characters were counted as bytes. */
    static Optional<Violation> text(Trial trial, Sample sample) {
        if (!isGarbled(trial.expected(sample))
                || sample.types().stream()
                        .flatMap(HiveTypes::leaves)
                        .anyMatch(TypeInfoFactory.binaryTypeInfo::equals)) {
            return Optional.empty();
        }
        Sample ascii = sample;
        for (int i = 0; i < sample.width(); i++) {
            ascii = ascii.converting(i, sample.types().get(i), value -> Values.mapLeaves(value, ResultLaws::toAscii));
        }
        Trace plain = trial.run(ascii);
        return plain.succeeded() && !isGarbled(plain)
                ? Optional.of(Violation.of(
                        Fault.DEFAULT_CHARSET,
                        "text outside ASCII gives a result that is not valid UTF-8",
                        sample,
                        null))
                : Optional.empty();
    }

    private static Object toAscii(Object leaf) {
        return leaf instanceof String text ? text.replaceAll("[^\\x00-\\x7f]", "x") : leaf;
    }

    private static boolean isGarbled(Trace trace) {
        return trace.outcomes().stream()
                .anyMatch(outcome -> Values.anyPart(
                        outcome.value(), part -> part instanceof String text && text.contains("\ufffd")));
    }

    static Optional<Violation> decimals(Trial trial, Sample sample) {
        Trace usual = trial.expected(sample);
        Optional<Violation> lost = lostDecimal(sample, usual);
        if (lost.isPresent()
                || decimalsIn(sample).noneMatch(type -> type.precision() - type.scale() <= 12 && type.scale() <= 2)) {
            return lost;
        }
        if (usual.resultType().contains(AS_SPARK_DESCRIBES.getTypeName())) {
            Sample large = retyped(sample, WIDE, value -> value.movePointRight(20));
            lost = lostDecimal(large, trial.run(large));
        }
        return lost.or(() -> redescribed(trial, sample, usual));
    }

    private static Optional<Violation> lostDecimal(Sample sample, Trace trace) {
        int exactScale = decimalsIn(sample).mapToInt(DecimalTypeInfo::scale).sum();
        boolean argumentsAreWider = decimalsIn(sample).anyMatch(type -> type.precision() - type.scale() > 20);
        return trace.outcomes().stream()
                .map(Outcome::lostDecimal)
                .filter(Objects::nonNull)
                // No type is wider than 38 digits, and a quotient has to be cut somewhere.
                .filter(lost -> lost.kept() == null
                        ? lost.type().precision() < MAX_PRECISION
                                || (lost.type().equals(AS_SPARK_DESCRIBES) && argumentsAreWider)
                        : lost.type().scale() == 0
                                || (lost.returned().scale() <= exactScale
                                        && lost.type().precision() < MAX_PRECISION))
                .findFirst()
                .map(lost -> Violation.of(
                        Fault.DECIMAL_PRECISION,
                        "it returns " + lost.returned().toPlainString() + ", which its declared " + lost.type()
                                + " turns into "
                                + (lost.kept() == null ? "NULL" : lost.kept().toPlainString()),
                        sample,
                        null));
    }

    private static Optional<Violation> redescribed(Trial trial, Sample sample, Trace usual) {
        Sample wide = retyped(sample, AS_SPARK_DESCRIBES, value -> value);
        Trace actual = trial.run(wide);
        // Hive itself pads a decimal to its scale when it makes text of it, which is no fault of the function's.
        boolean readsTheScale =
                trial.subject().code().calls(".*(Inspector|TypeInfo)\\.(scale|precision|getScale|getPrecision)\\(");
        if (!readsTheScale || !trial.repeatable() || !usual.succeeded() || !actual.succeeded()) {
            return Optional.empty();
        }
        double step = usual.result() instanceof HiveDecimalObjectInspector decimal ? Math.pow(10, -decimal.scale()) : 0;
        return Trial.first(Trial.upTo(sample.size() + 1), i -> {
            Object narrow = usual.outcomes().get(i).value();
            Object broad = actual.outcomes().get(i).value();
            boolean comparable =
                    (narrow instanceof Number && broad instanceof Number) || (isNumeral(narrow) && isNumeral(broad));
            return !comparable
                            || Comparison.EXACT.allowingRounding().within(step).same(narrow, broad)
                    ? Optional.empty()
                    : Optional.of(Violation.of(
                                    Fault.DECIMAL_PRECISION,
                                    "with the same values described as decimal(38,18) it gives " + Values.show(broad)
                                            + ", not " + Values.show(narrow),
                                    sample,
                                    null)
                            .onlyOn("spark"));
        });
    }

    private static boolean isNumeral(@Nullable Object value) {
        return value instanceof String text && text.matches("\\D{0,4}[\\d,]+(\\.\\d+)?\\D{0,4}");
    }

    private static Stream<DecimalTypeInfo> decimalsIn(Sample sample) {
        return sample.types().stream()
                .flatMap(HiveTypes::leaves)
                .filter(DecimalTypeInfo.class::isInstance)
                .map(DecimalTypeInfo.class::cast);
    }

    private static Sample retyped(Sample sample, DecimalTypeInfo type, UnaryOperator<BigDecimal> change) {
        Sample result = sample;
        int wholeDigits = type.precision() - type.scale();
        for (int i = 0; i < sample.width(); i++) {
            result = result.converting(
                    i,
                    HiveTypes.mapLeaves(sample.types().get(i), leaf -> leaf instanceof DecimalTypeInfo ? type : leaf),
                    value -> Values.mapLeaves(
                            value,
                            leaf -> leaf instanceof BigDecimal decimal
                                    ? change.apply(decimal).remainder(BigDecimal.TEN.pow(wholeDigits))
                                    : leaf));
        }
        return result;
    }
}
