/** The verdict on a jar, as text, JUnit XML and HTML. */
@NullMarked
package dev.udfkit.verifier.report;

import org.jspecify.annotations.NullMarked;
