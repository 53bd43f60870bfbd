package dev.udfkit.engine.session;

import dev.udfkit.engine.Row;
import java.util.List;

/** Some rows of a result, and whether they are the last. */
record Batch(List<Row> rows, boolean last) {}
