package dev.udfkit.processor.read;

/** A class uses a type that does not exist yet, and that another processor may still generate. */
public final class UnresolvedTypeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnresolvedTypeException() {
        super(null, null, false, false);
    }
}
