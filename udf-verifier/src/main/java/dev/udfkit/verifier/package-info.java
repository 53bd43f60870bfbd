/** Judges a packaged jar of Hive functions. Start at {@link dev.udfkit.verifier.Verifier}. */
@NullMarked
package dev.udfkit.verifier;

import org.jspecify.annotations.NullMarked;
