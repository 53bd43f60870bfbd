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

    /** Reads values that have SQL's equality, which the author's own classes may lack. */
    private Reader<?> comparable(int i) {
        if (comparable[i] == null) {
            comparable[i] = VariableType.natural(TypeInfoUtils.getTypeInfoFromObjectInspector(inspectors[i]))
                    .reader(inspectors[i], parameters.get(i).subject());
        }
        return comparable[i];
    }

    private @Nullable Object read(int constant, ObjectInspector inspector, @Nullable Object value) {
        Parameter parameter = parameters.get(constant);
        return parameter.type.reader(inspector, parameter.subject()).readOrNull(value);
    }
}
