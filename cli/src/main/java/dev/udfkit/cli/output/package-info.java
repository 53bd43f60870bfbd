/** Writes results as text. */
@NullMarked
package dev.udfkit.cli.output;

import org.jspecify.annotations.NullMarked;
