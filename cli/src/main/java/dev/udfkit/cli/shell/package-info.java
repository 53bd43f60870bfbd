/** The interactive shell. */
@NullMarked
package dev.udfkit.cli.shell;

import org.jspecify.annotations.NullMarked;
