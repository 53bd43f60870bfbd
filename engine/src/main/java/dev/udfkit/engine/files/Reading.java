package dev.udfkit.engine.files;

import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** One way to read the cells of a column, such as numbers or dates. Its methods are called in this order. */
interface Reading {
    /** Takes note of a cell, and tells whether it can be read this way. */
    boolean add(String text, long line);

    /** Tells the file which convention this column follows, if its own cells leave no doubt. */
    default void showConvention() {}

    /** Gives the type of the cells, or throws if they could mean two things. */
    TypeInfo settle(boolean typeGiven);

    /** Null, or an {@link ArithmeticException}, if the type cannot hold the cell exactly. */
    @Nullable
    Object value(String text, PrimitiveTypeInfo type);
}
