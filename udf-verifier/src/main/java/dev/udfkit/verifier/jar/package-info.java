/** Reads a jar and finds its functions, without loading any of its classes. */
@NullMarked
package dev.udfkit.verifier.jar;

import org.jspecify.annotations.NullMarked;
