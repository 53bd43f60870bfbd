/** Plain Java values: their Hive types, their one normal form and their comparison. */
@NullMarked
package dev.udfkit.harness.value;

import org.jspecify.annotations.NullMarked;
