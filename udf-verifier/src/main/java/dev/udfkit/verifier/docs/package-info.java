/** The reference page and the DDL for the functions of a jar. */
@NullMarked
package dev.udfkit.verifier.docs;

import org.jspecify.annotations.NullMarked;
