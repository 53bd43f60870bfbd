/** The benchmarks, one class for each group that can be run alone. */
@NullMarked
package dev.udfkit.benchmarks.groups;

import org.jspecify.annotations.NullMarked;
