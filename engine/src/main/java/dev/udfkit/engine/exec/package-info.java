/** Runs the stages of a plan on threads, with a sorted shuffle. */
@NullMarked
package dev.udfkit.engine.exec;

import org.jspecify.annotations.NullMarked;
