/** Keeps the index and the registration script of a project. */
@NullMarked
package dev.udfkit.processor.index;

import org.jspecify.annotations.NullMarked;
