/** The engines that a jar is judged for, and the classes that each supplies. */
@NullMarked
package dev.udfkit.verifier.engine;

import org.jspecify.annotations.NullMarked;
