package dev.udfkit.cli;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a length of time. */
final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String argument) {
        if (!argument.matches("\\d{1,6}(\\.\\d{1,3})?")) {
            throw new TypeConversionException("'" + argument + "' is not a number of seconds below a million");
        }
        return Duration.parse("PT" + argument + "S");
    }
}
