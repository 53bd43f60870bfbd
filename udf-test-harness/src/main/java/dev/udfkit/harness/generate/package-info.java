/** Random values of any Hive type, and simpler ones to shrink them to. */
@NullMarked
package dev.udfkit.harness.generate;

import org.jspecify.annotations.NullMarked;
