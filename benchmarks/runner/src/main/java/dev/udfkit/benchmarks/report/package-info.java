/** Measured figures, and the table and chart that show them. */
@NullMarked
package dev.udfkit.benchmarks.report;

import org.jspecify.annotations.NullMarked;
