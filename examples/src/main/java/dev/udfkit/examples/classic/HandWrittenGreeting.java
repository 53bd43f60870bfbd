package dev.udfkit.examples.classic;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** {@link Classics#greet} on Hive's simple API, which finds {@code evaluate} by reflection and calls it so. */
@Description(name = "greet_by_hand", value = "_FUNC_(name) - Greets someone by name.")
@SuppressWarnings("deprecation") // UDF is deprecated, and still what most tutorials teach.
public final class HandWrittenGreeting extends UDF {
    public @Nullable Text evaluate(@Nullable Text name) {
        return name == null ? null : new Text("Hello, " + name + "!");
    }
}
