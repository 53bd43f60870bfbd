package dev.udfkit.harness.law;

import static java.util.Objects.requireNonNull;

import dev.udfkit.harness.call.Carrier;
import dev.udfkit.harness.call.Failures;
import dev.udfkit.harness.call.Form;
import dev.udfkit.harness.call.Outcome;
import dev.udfkit.harness.call.Sample;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.call.Trace;
import dev.udfkit.harness.call.UnreadableResult;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.value.Comparison;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Values;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A type that is accepted in place of a closely related one works as well as that one. */
public final class TypeLaws {
    private static final String VARCHAR = "varchar(255)";
    private static final Map<String, List<String>> SIBLINGS = Map.of(
            "string", List.of(VARCHAR, "char(255)"),
            "int", List.of("tinyint", "smallint", "bigint"),
            "bigint", List.of("int", "smallint"),
            "double", List.of("float", "decimal(20,4)"),
            "date", List.of("timestamp"));

    private TypeLaws() {}

    /** Whether two types differ only in leaves of one family, such as string and varchar, or int and double. */
    public static boolean areSiblings(TypeInfo a, TypeInfo b) {
        return family(a).equals(family(b));
    }

    private static TypeInfo family(TypeInfo type) {
        return HiveTypes.mapLeaves(
                type, leaf -> switch (PrimitiveObjectInspectorUtils.getPrimitiveGrouping(leaf.getPrimitiveCategory())) {
                    case STRING_GROUP -> TypeInfoFactory.stringTypeInfo;
                    case NUMERIC_GROUP -> TypeInfoFactory.doubleTypeInfo;
                    case DATE_GROUP -> TypeInfoFactory.dateTypeInfo;
                    default -> leaf;
                });
    }

    static Optional<Violation> siblings(Trial trial, Sample whole) {
        Sample sample = RepresentationLaws.withoutFractions(whole);
        return Trial.first(
                Trial.upTo(sample.width()),
                i -> Trial.first(
                        HiveTypes.leaves(sample.types().get(i))
                                .map(TypeInfo::getTypeName)
                                .distinct()
                                .toList(),
                        from -> Trial.first(
                                SIBLINGS.getOrDefault(from, List.of()), to -> sibling(trial, sample, i, from, to))));
    }

    private static Optional<Violation> sibling(Trial trial, Sample whole, int position, String from, String to) {
        TypeInfo type = retyped(whole.types().get(position), from, to);
        Sample sample = whole.filter(row -> holds(type, whole.value(row, position), to));
        Trace usual = trial.run(sample);
        if (sample.size() == 0 || !usual.succeeded()) {
            return Optional.empty();
        }
        Sample variant = converted(sample, position, from, to);
        Trace actual = trial.run(variant);
        Throwable failure = actual.failure();
        if (!actual.planned() && Failures.isArgumentError(requireNonNull(failure))) {
            trial.refusedTypes().add(variant.signature());
            return Optional.empty();
        }
        if (failure != null) {
            // A char arrives padded, and a narrow number may overflow; both can be refused for their value.
            boolean typeToBlame = Failures.causedBy(failure, ClassCastException.class)
                    || failure instanceof UnreadableResult
                    || (!actual.planned()
                            && !(to.startsWith("char")
                                    && sample.parameters().get(position).isConstant()))
                    || (!to.startsWith("char")
                            // Hive's bridge converts the value, perhaps for another overload.
                            && !trial.subject().isBridged()
                            && sample.size() > 1
                            && actual.rows().stream().noneMatch(Outcome::succeeded));
            return typeToBlame ? Optional.of(trial.failure(variant, failure).as(Fault.NARROW_TYPES)) : Optional.empty();
        }
        return to.startsWith("char") ? Optional.empty() : silentlyWrong(trial, sample, usual, variant, actual, to);
    }

    /** Results may depend on a type, as a hash does, so only the signs of an unhandled case count. */
    private static Optional<Violation> silentlyWrong(
            Trial trial, Sample sample, Trace usual, Sample variant, Trace actual, String to) {
        Optional<Mismatch> mismatch =
                trial.compare(variant, usual, actual, "with " + to + " in place of " + sample.signature());
        if (mismatch.isEmpty()) {
            return Optional.empty();
        }
        if (to.equals(VARCHAR)) {
            Sample all = sample;
            for (int i = 0; i < sample.width(); i++) {
                all = converted(all, i, "string", VARCHAR);
            }
            if (!all.types().equals(variant.types())
                    && trial.compare(all, usual, trial.run(all), "").isEmpty()) {
                return Optional.of(mismatch.get().as(Fault.RAW_OBJECT_EQUALITY));
            }
        }
        boolean ignored = actual.outcomes().stream().allMatch(outcome -> Values.isBlank(outcome.value()))
                && usual.outcomes().stream()
                                .filter(outcome -> !Values.isBlank(outcome.value()))
                                .count()
                        > (trial.kind() == Subject.Kind.AGGREGATE ? 0 : 1);
        return ignored && !(readsAsText(trial, sample, usual) && readsAsText(trial, variant, actual))
                ? Optional.of(mismatch.get().as(Fault.NARROW_TYPES))
                : Optional.empty();
    }

    /** Whether numbers give what their text gives. Hive spells one value as 0.75 or as 0.7500, by its type. */
    private static boolean readsAsText(Trial trial, Sample sample, Trace trace) {
        Sample text = sample;
        for (int i = 0; i < sample.width(); i++) {
            TypeInfo type = sample.types().get(i);
            if (type instanceof DecimalTypeInfo || type.getTypeName().matches("float|double")) {
                Carrier number = Form.WRITABLE.carrier(type);
                Converter spelling = ObjectInspectorConverters.getConverter(
                        number.inspector(), PrimitiveObjectInspectorFactory.writableStringObjectInspector);
                text = text.converting(
                        i,
                        TypeInfoFactory.stringTypeInfo,
                        value -> Objects.toString(spelling.convert(number.carry(value)), null));
            }
        }
        return !text.types().equals(sample.types())
                && trial.compare(text, trace, trial.run(text), "").isEmpty();
    }

    private static Sample converted(Sample sample, int position, String from, String to) {
        TypeInfo type = retyped(sample.types().get(position), from, to);
        return sample.converting(position, type, value -> convert(type, value, to));
    }

    private static TypeInfo retyped(TypeInfo type, String from, String to) {
        return HiveTypes.mapLeaves(
                type, leaf -> leaf.getTypeName().equals(from) ? TypeInfoFactory.getPrimitiveTypeInfo(to) : leaf);
    }

    private static @Nullable Object convert(TypeInfo type, @Nullable Object value, String to) {
        return Values.plain(
                type,
                to.equals("timestamp")
                        ? Values.mapLeaves(value, leaf -> leaf instanceof LocalDate date ? date.atStartOfDay() : leaf)
                        : value);
    }

    /** Whether the sibling type holds the very same value. */
    private static boolean holds(TypeInfo type, @Nullable Object value, String to) {
        try {
            Object converted = convert(type, value, to);
            return to.equals("timestamp")
                    || Comparison.EXACT.same(
                            value,
                            Values.mapLeaves(
                                    converted,
                                    leaf -> leaf instanceof Float single ? (Object) single.doubleValue() : leaf));
        } catch (IllegalArgumentException e) {
            return false;
        }
    }
}
