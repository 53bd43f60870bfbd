/** Turns what Hive throws into a message with a place and a cause. */
@NullMarked
package dev.udfkit.engine.errors;

import org.jspecify.annotations.NullMarked;
