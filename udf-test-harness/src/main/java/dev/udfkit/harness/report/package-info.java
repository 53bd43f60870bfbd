/** What a contract found, and the catalogue of faults. Nothing here needs Hive on the class path. */
@NullMarked
package dev.udfkit.harness.report;

import org.jspecify.annotations.NullMarked;
