/** Calls a function in the ways that engines do, and records what happens. It judges nothing. */
@NullMarked
package dev.udfkit.harness.call;

import org.jspecify.annotations.NullMarked;
