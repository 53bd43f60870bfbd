package dev.udfkit.engine;

import org.jspecify.annotations.Nullable;

/** A statement failed. The message is the whole report for a person: the place, the source line and the cause. */
public final class SqlException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        SYNTAX("42000"),
        ANALYSIS("42000"),
        REFUSED("42501"),
        UNSUPPORTED("0A000"),
        LIMIT("54001"),
        EXECUTION("22000"),
        FUNCTION("38000"),
        CANCELLED("HY008"),
        TIMEOUT("HYT00"),
        CONNECTION("08000");

        private final String sqlState;

        Kind(String sqlState) {
            this.sqlState = sqlState;
        }

        public String sqlState() {
            return sqlState;
        }
    }

    private final Kind kind;

    public SqlException(Kind kind, String message) {
        this(kind, message, null);
    }

    public SqlException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
