/** Assertions, contracts and generators for Hive functions. Start at {@link dev.udfkit.harness.UdfAssertions}. */
@NullMarked
package dev.udfkit.harness;

import org.jspecify.annotations.NullMarked;
