package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.Source.quote;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A column of simple values that are written as text. It takes the first reading that suits all its cells. */
final class TextColumn {
    /** These mean NULL among numbers, dates and booleans. Among text they are text: NA is Namibia. */
    private static final Set<String> MISSING =
            Set.of("", "NULL", "null", "Null", "None", "NA", "N/A", "n/a", "#N/A", "\\N", "-");

    private final String name;
    private final Conventions file;
    private final @Nullable PrimitiveTypeInfo given;
    private final List<Reading> candidates = new ArrayList<>();
    private PrimitiveTypeInfo type = TypeInfoFactory.stringTypeInfo;
    private boolean hasValue;

    TextColumn(String name, Conventions file, @Nullable PrimitiveTypeInfo given) {
        this.name = name;
        this.file = file;
        this.given = given;
        if (given == null) {
            candidates.addAll(List.of(new Booleans(false), new NumberColumn(name, file), new DateColumn(name, file)));
            return;
        }
        switch (given.getPrimitiveCategory()) {
            case BOOLEAN -> candidates.add(new Booleans(true));
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL -> candidates.add(new NumberColumn(name, file));
            case DATE, TIMESTAMP, TIMESTAMPLOCALTZ -> candidates.add(new DateColumn(name, file));
            case STRING, VARCHAR, CHAR, BINARY -> {}
            default -> throw file.source.error("A text file cannot hold the " + given + " of column " + name + ".");
        }
    }

    /** Whether it is a number or a date, and so no column's name. */
    static boolean isValue(String text) {
        return NumberText.POINT.read(text) != null
                || NumberText.COMMA.read(text) != null
                || DateText.read(text) != null;
    }

    static boolean isMissing(String text) {
        return MISSING.contains(text);
    }

    /** Whether its cells so far are all numbers, all dates or all booleans. */
    boolean isTyped() {
        return hasValue && !candidates.isEmpty();
    }

    void add(String cell, long line) {
        String text = cell.strip();
        if (candidates.isEmpty() || isMissing(text)) {
            return;
        }
        hasValue = true;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            if (!candidates.get(i).add(text, line)) {
                if (given != null) {
                    throw misfit(cell, given, line);
                }
                candidates.remove(i);
            }
        }
    }

    /** JSON has numbers and booleans of its own, so a string is neither unless the schema says so. */
    void addJsonString(String text, long line) {
        if (given == null) {
            candidates.removeIf(reading -> !(reading instanceof DateColumn));
        }
        add(text, line);
    }

    void showConvention() {
        candidates.forEach(Reading::showConvention);
    }

    /** Call once every column of the file has shown its convention. */
    TypeInfo settle() {
        if (isTyped()) {
            // Only date-format makes a date of what also reads as a number, as 20240131 does.
            boolean byPattern = !"excel".equals(file.source.option("date-format"));
            Reading reading = candidates.get(byPattern ? candidates.size() - 1 : 0);
            candidates.retainAll(List.of(reading));
            type = (PrimitiveTypeInfo) reading.settle(given != null);
        }
        type = given != null ? given : type;
        if (type.equals(TypeInfoFactory.stringTypeInfo)) {
            candidates.clear();
        }
        return type;
    }

    @Nullable
    Object value(String cell, long line) {
        if (!candidates.isEmpty() && isMissing(cell.strip())) {
            return null;
        }
        try {
            Object value = candidates.isEmpty() ? text(cell) : candidates.get(0).value(cell.strip(), type);
            if (value != null) {
                return value;
            }
            throw misfit(cell, type, line);
        } catch (ArithmeticException | IllegalArgumentException e) {
            throw misfit(cell, type, line);
        }
    }

    private @Nullable Object text(String cell) {
        if (type instanceof BaseCharTypeInfo bounded) {
            return cell.codePointCount(0, cell.length()) <= bounded.getLength() ? cell : null;
        }
        return type.equals(TypeInfoFactory.binaryTypeInfo) ? Base64.getDecoder().decode(cell) : cell;
    }

    private RuntimeException misfit(String cell, TypeInfo wanted, long line) {
        return file.source.error(
                line,
                "Column " + name + " has " + quote(cell) + ", which does not fit its type " + wanted + "."
                        + file.source.settle("schema=" + name + " string"));
    }

    /** @param loose whether yes, no, 1 and 0 count too, as they do when the schema says boolean */
    private record Booleans(boolean loose) implements Reading {
        @Override
        public boolean add(String text, long line) {
            return value(text, TypeInfoFactory.booleanTypeInfo) != null;
        }

        @Override
        public TypeInfo settle(boolean typeGiven) {
            return TypeInfoFactory.booleanTypeInfo;
        }

        @Override
        public @Nullable Object value(String text, PrimitiveTypeInfo type) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "true" -> true;
                case "false" -> false;
                case "yes", "y", "t", "1" -> loose ? true : null;
                case "no", "n", "f", "0" -> loose ? false : null;
                default -> null;
            };
        }
    }
}
