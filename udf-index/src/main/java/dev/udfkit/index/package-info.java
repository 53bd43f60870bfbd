/** The index of the functions in a jar. */
@NullMarked
package dev.udfkit.index;

import org.jspecify.annotations.NullMarked;
