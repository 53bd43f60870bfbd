/** Builds the model from annotated elements, and reports what is wrong with them. */
@NullMarked
package dev.udfkit.processor.read;

import org.jspecify.annotations.NullMarked;
