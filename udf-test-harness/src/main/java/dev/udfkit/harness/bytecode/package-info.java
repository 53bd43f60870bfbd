/** What a function's code can reach, read from class files without running them. */
@NullMarked
package dev.udfkit.harness.bytecode;

import org.jspecify.annotations.NullMarked;
