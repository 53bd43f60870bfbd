/** Functions as the processor has checked them. */
@NullMarked
package dev.udfkit.processor.model;

import org.jspecify.annotations.NullMarked;
