/** The metastore's storage, in memory. */
@NullMarked
package dev.udfkit.engine.catalog;

import org.jspecify.annotations.NullMarked;
