package dev.udfkit.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An argument of the form {@code NAME=VALUE}. The value is taken as typed, with any quotes and equals signs. */
record Assignment(String name, String value) {
    static final class Converter implements ITypeConverter<Assignment> {
        @Override
        public Assignment convert(String argument) {
            int equals = argument.indexOf('=');
            if (equals < 0 || argument.substring(0, equals).isBlank()) {
                throw new TypeConversionException("'" + argument + "' needs a name, an equals sign and a value");
            }
            return new Assignment(argument.substring(0, equals).strip(), argument.substring(equals + 1));
        }
    }
}
