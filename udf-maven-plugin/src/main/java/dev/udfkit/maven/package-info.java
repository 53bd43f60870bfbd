/** The goals {@code udf:verify}, {@code udf:docs} and {@code udf:sql}. */
@NullMarked
package dev.udfkit.maven;

import org.jspecify.annotations.NullMarked;
