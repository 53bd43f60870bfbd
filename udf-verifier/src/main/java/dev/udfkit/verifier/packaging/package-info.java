/** Checks of the jar as a whole. */
@NullMarked
package dev.udfkit.verifier.packaging;

import org.jspecify.annotations.NullMarked;
