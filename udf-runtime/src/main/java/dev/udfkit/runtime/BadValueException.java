package dev.udfkit.runtime;

/** A value that cannot cross between Hive and Java. The message never quotes it, since messages reach shared logs. */
final class BadValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    BadValueException(String message) {
        super(message);
    }
}
