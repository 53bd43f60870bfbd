package dev.udfkit.runtime;

/** One parameter of a {@link Signature}. */
final class Parameter {
    final String name;
    final SqlType type;
    final boolean nullable;

    Parameter(String name, SqlType type, boolean nullable) {
        this.name = name;
        this.type = type;
        this.nullable = nullable;
    }

    String subject() {
        return "argument '" + name + "'";
    }
}
