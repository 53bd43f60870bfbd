package dev.udfkit.runtime;

/** The results across the rows of a batch. */
@FunctionalInterface
public interface ResultColumn<T> {
    /** Stores a result that is not null. */
    void set(int row, T value);
}
