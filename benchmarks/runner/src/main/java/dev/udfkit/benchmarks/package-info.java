/** Measures udfkit and its peers side by side. */
@NullMarked
package dev.udfkit.benchmarks;

import org.jspecify.annotations.NullMarked;
