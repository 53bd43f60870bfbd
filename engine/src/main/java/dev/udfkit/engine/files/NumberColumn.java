package dev.udfkit.engine.files;

import static dev.udfkit.engine.files.NumberText.COMMA;
import static dev.udfkit.engine.files.NumberText.POINT;
import static dev.udfkit.engine.files.Source.quote;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A column read as numbers, in both conventions until it is known which one it follows. */
final class NumberColumn implements Reading {
    private static final Pattern DATE_NAME =
            Pattern.compile("(.*_)?(date|dob|born|birthday|timestamp)|.*_(at|on)|date_.*");
    /** The spreadsheet day numbers from 1927 to 2091. */
    private static final Pattern DAY_NUMBER = Pattern.compile("[1-6]\\d{4}([.,]\\d+)?");

    private final String name;
    private final Conventions file;
    private final NumberSurvey withPoint = new NumberSurvey();
    private final NumberSurvey withComma = new NumberSurvey();
    private @Nullable Cell notPoint;
    private @Nullable Cell notComma;
    private @Nullable Cell either;
    private @Nullable Cell decorated;
    private @Nullable Cell dayNumber;
    private boolean mayBeDays;
    private boolean hasComma;
    private NumberText mark = POINT;

    NumberColumn(String name, Conventions file) {
        this.name = name;
        this.file = file;
        mayBeDays = file.delimiter != null && DATE_NAME.matcher(name).matches();
    }

    @Override
    public boolean add(String text, long line) {
        String point = POINT.read(text);
        // Once the comma is ruled out, most cells need only one reading.
        boolean onlyPoint = notComma != null && point != null;
        String comma = onlyPoint ? null : COMMA.read(text);
        if (point == null && comma == null) {
            return addUnusual(text, line);
        }
        mayBeDays = mayBeDays && DAY_NUMBER.matcher(text).matches();
        dayNumber = mayBeDays ? Cell.first(dayNumber, text, line) : null;
        hasComma |= text.indexOf(',') >= 0;
        if (point == null) {
            notPoint = Cell.first(notPoint, text, line);
        } else {
            withPoint.add(point);
        }
        if (comma == null) {
            notComma = Cell.first(notComma, text, line);
        } else {
            withComma.add(comma);
            either = point == null || point.equals(comma) ? either : Cell.first(either, text, line);
        }
        return true;
    }

    private boolean addUnusual(String text, long line) {
        if (NumberText.notFinite(text) != null) {
            withPoint.addNotFinite();
            withComma.addNotFinite();
            return true;
        }
        String number = NumberText.undecorated(text);
        if (number == null) {
            return false;
        }
        decorated = Cell.first(decorated, text, line);
        return add(number, line);
    }

    @Override
    public void showConvention() {
        if ((notPoint == null) != (notComma == null)) {
            file.marksShown.add(notPoint == null ? POINT : COMMA);
        }
    }

    @Override
    public TypeInfo settle(boolean typeGiven) {
        Source source = file.source;
        if (decorated != null && !typeGiven) {
            throw source.error(
                    decorated.line(),
                    "Column " + name + " has " + quote(decorated.text()) + ", a number with a unit or an accountant's"
                            + " sign. A numeric type drops the unit, and string keeps the text."
                            + source.settle("schema=" + name + " double", name + " string"));
        }
        if (dayNumber != null && !typeGiven) {
            throw source.error(
                    dayNumber.line(),
                    "Column " + name + " has " + quote(dayNumber.text()) + ", which may be a spreadsheet's serial"
                            + " number for a date. Give the column a numeric type or, with date-format=excel, a date type."
                            + source.settle("schema=" + name + " timestamp", name + " double"));
        }
        mark = file.delimiter == null ? POINT : file.givenMark != null ? file.givenMark : chooseMark();
        Cell misfit = mark == POINT ? notPoint : notComma;
        if (misfit != null) {
            throw source.error(
                    misfit.line(),
                    "Column " + name + " has " + quote(misfit.text()) + " among numbers with another decimal mark."
                            + source.settle("schema=" + name + " string"));
        }
        return (mark == POINT ? withPoint : withComma).type();
    }

    private NumberText chooseMark() {
        if (notComma != null) {
            return POINT;
        }
        Cell doubt = notPoint != null ? notPoint : either;
        NumberText shown = Conventions.only(file.marksShown);
        if (doubt == null) {
            return POINT;
        } else if (notPoint != null) {
            // Between commas, "1,5" is as likely a list of two numbers.
            if (hasComma && !",".equals(file.delimiter)) {
                return COMMA;
            }
        } else if (shown != null) {
            return shown;
        } else if (!hasComma && !";".equals(file.delimiter)) {
            return POINT;
        }
        throw file.source.error(
                doubt.line(),
                "Column " + name + " has " + quote(doubt.text()) + ", and the file does not show whether its decimal"
                        + " mark is a point or a comma. For text, give schema=" + name + " string."
                        + file.source.settle("decimal=comma", "point"));
    }

    @Override
    public @Nullable Object value(String text, PrimitiveTypeInfo type) {
        String number = mark.read(text);
        if (number == null) {
            String bare = NumberText.undecorated(text);
            return bare == null ? notFinite(text, type) : value(bare, type);
        }
        return switch (type.getPrimitiveCategory()) {
            case DOUBLE -> finite(Double.valueOf(number));
            case FLOAT -> finite(Float.valueOf(number));
            case INT -> new BigDecimal(number).intValueExact();
            case LONG -> new BigDecimal(number).longValueExact();
            case DECIMAL -> exact(new BigDecimal(number), (DecimalTypeInfo) type);
            case SHORT -> new BigDecimal(number).shortValueExact();
            default -> new BigDecimal(number).byteValueExact();
        };
    }

    private static @Nullable Double notFinite(String text, PrimitiveTypeInfo type) {
        return type.getTypeName().matches("double|float") ? NumberText.notFinite(text) : null;
    }

    private static @Nullable Number finite(Number number) {
        return Double.isFinite(number.doubleValue()) ? number : null;
    }

    private static @Nullable BigDecimal exact(BigDecimal number, DecimalTypeInfo type) {
        BigDecimal shortest = number.stripTrailingZeros();
        boolean fits = shortest.scale() <= type.scale()
                && (shortest.signum() == 0
                        || shortest.precision() - shortest.scale() <= type.precision() - type.scale());
        return fits ? number : null;
    }
}
