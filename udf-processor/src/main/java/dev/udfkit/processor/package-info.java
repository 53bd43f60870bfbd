/** The annotation processor: it reads elements, builds a checked model, and writes code and the index. */
@NullMarked
package dev.udfkit.processor;

import org.jspecify.annotations.NullMarked;
