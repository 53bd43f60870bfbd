/** Starts real engines, each in its own JVM, and presents them as targets for scripts and SQL test files. */
@NullMarked
package dev.udfkit.compatibility;

import org.jspecify.annotations.NullMarked;
