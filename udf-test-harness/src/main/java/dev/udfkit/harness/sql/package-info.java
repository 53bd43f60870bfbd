/** Runs SQL test files: HiveQL scripts whose comments state each statement's outcome. */
@NullMarked
package dev.udfkit.harness.sql;

import org.jspecify.annotations.NullMarked;
