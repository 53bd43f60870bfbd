/** Writes Java 8 source from the model. */
@NullMarked
package dev.udfkit.processor.write;

import org.jspecify.annotations.NullMarked;
