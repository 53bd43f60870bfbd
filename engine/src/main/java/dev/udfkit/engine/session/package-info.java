/** Takes a statement through Hive's compiler to typed rows. */
@NullMarked
package dev.udfkit.engine.session;

import org.jspecify.annotations.NullMarked;
