/** Runs HiveQL in this process. */
@NullMarked
package dev.udfkit.engine;

import org.jspecify.annotations.NullMarked;
