package dev.udfkit.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * The values of the {@code @Constant} arguments of a call. Where the host passes one as a column, the first row gives
 * its value and every later row must agree.
 */
final class Constants {
    private final List<Parameter> parameters;
    private final ObjectInspector[] inspectors;
    private final int first;
    private final Reader<?>[] comparable;
    private final boolean literal;
    private @Nullable Object @Nullable [] values;
    private final @Nullable Object[] firstSeen;

    /** @param first the position of the first constant among the inspectors, and among the values of a row */
    Constants(List<Parameter> parameters, ObjectInspector[] inspectors, int first) {
        this.parameters = parameters;
        this.inspectors = Arrays.copyOfRange(inspectors, first, first + parameters.size());
        this.first = first;
        comparable = new Reader<?>[parameters.size()];
        firstSeen = new Object[parameters.size()];
        literal = Arrays.stream(this.inspectors).allMatch(ConstantObjectInspector.class::isInstance);
    }

    /** Whether the values are known without a row. */
    boolean areLiteral() {
        return literal;
    }

    /** The values, if they are literals or a row has shown them, and no NULL among them rules the call out. */
    @Nullable
    Object @Nullable [] known() {
        if (values == null && literal) {
            @Nullable Object[] literals = new Object[inspectors.length];
            for (int i = 0; i < literals.length; i++) {
                ConstantObjectInspector constant = (ConstantObjectInspector) inspectors[i];
                literals[i] = read(i, Readers.inspectorOfLiteral(constant), constant.getWritableConstantValue());
            }
            values = literals;
        }
        for (int i = 0; values != null && i < values.length; i++) {
            if (values[i] == null && !parameters.get(i).nullable) {
                return null;
            }
        }
        return values;
    }

    /** Takes the values from the first row, and holds later rows to them. */
    void observe(@Nullable Object[] row) {
        if (literal) {
            return;
        }
        for (int i = 0; i < inspectors.length; i++) {
            Object seen = comparable(i).readOrNull(row[first + i]);
            if (values == null) {
                firstSeen[i] = seen;
            } else if (!Objects.equals(seen, firstSeen[i])) {
                throw new BadValueException(
                        parameters.get(i).subject() + " must be a constant, but differs from one row to another");
            }
        }
        if (values == null) {
            @Nullable Object[] read = new Object[inspectors.length];
            Arrays.setAll(read, i -> read(i, inspectors[i], row[first + i]));
            values = read;
        }
    }

    /** Flink shows a temporary aggregate the literals of its first call in the session, whatever the rows hold. */
    void confirmLiterals(@Nullable Object[] row) {
        for (int i = 0; literal && i < inspectors.length; i++) {
            ConstantObjectInspector constant = (ConstantObjectInspector) inspectors[i];
            Object planned = constant.getWritableConstantValue();
            Object given = row[first + i];
            if (given == planned || given == null || planned == null || given.getClass() != planned.getClass()) {
                continue;
            }
            Reader<?> reader = withSqlEquality(i, Readers.inspectorOfLiteral(constant));
            if (!Objects.equals(reader.readOrNull(given), reader.readOrNull(planned))) {
                throw new BadValueException(parameters.get(i).subject()
                        + " differs from the literal that the engine planned with. Flink keeps that of the first call"
                        + " of a temporary aggregate: create the function without TEMPORARY");
            }
        }
    }

    private Reader<?> comparable(int i) {
        if (comparable[i] == null) {
            comparable[i] = withSqlEquality(i, inspectors[i]);
        }
        return comparable[i];
    }

    /** The author's own classes may lack it. */
    private Reader<?> withSqlEquality(int i, ObjectInspector inspector) {
        return VariableType.natural(TypeInfoUtils.getTypeInfoFromObjectInspector(inspector))
                .reader(inspector, parameters.get(i).subject());
    }

    private @Nullable Object read(int constant, ObjectInspector inspector, @Nullable Object value) {
        Parameter parameter = parameters.get(constant);
        return parameter.type.reader(inspector, parameter.subject()).readOrNull(value);
    }
}
