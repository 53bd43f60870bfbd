/** The two classic first functions, annotated and hand-written, to compare. */
@NullMarked
package dev.udfkit.examples.classic;

import org.jspecify.annotations.NullMarked;
