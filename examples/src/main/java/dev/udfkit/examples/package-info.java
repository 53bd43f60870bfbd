/** A small library of Hive functions. */
@NullMarked
package dev.udfkit.examples;

import org.jspecify.annotations.NullMarked;
