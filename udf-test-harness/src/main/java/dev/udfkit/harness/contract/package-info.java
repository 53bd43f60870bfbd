/** Finds calls that a function accepts, without test data, and checks the laws on them. */
@NullMarked
package dev.udfkit.harness.contract;

import org.jspecify.annotations.NullMarked;
