/** Findings, and the ways to accept them. */
@NullMarked
package dev.udfkit.verifier.finding;

import org.jspecify.annotations.NullMarked;
