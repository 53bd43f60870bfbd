/** Resolves all that a function can reach, as the JVM of an engine would. */
@NullMarked
package dev.udfkit.verifier.link;

import org.jspecify.annotations.NullMarked;
