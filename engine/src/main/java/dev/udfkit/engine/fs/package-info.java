/** The file system that guards the user's files. */
@NullMarked
package dev.udfkit.engine.fs;

import org.jspecify.annotations.NullMarked;
