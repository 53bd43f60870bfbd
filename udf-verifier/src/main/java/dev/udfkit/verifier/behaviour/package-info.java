/** Runs the functions in worker JVMs, where they can do the verifier no harm. */
@NullMarked
package dev.udfkit.verifier.behaviour;

import org.jspecify.annotations.NullMarked;
