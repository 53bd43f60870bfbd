/** The laws that assertions and contracts check. Each changes one thing against a baseline, and names the root cause. */
@NullMarked
package dev.udfkit.harness.law;

import org.jspecify.annotations.NullMarked;
