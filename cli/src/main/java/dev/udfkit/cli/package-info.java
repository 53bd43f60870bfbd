/** The {@code udfkit} command. */
@NullMarked
package dev.udfkit.cli;

import org.jspecify.annotations.NullMarked;
