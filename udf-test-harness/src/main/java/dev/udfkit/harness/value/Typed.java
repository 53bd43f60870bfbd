package dev.udfkit.harness.value;

import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * A value with a stated Hive type.
 *
 * @param constant whether a function receives it as a literal, not as a column
 */
public record Typed(TypeInfo type, @Nullable Object value, boolean constant) {}
