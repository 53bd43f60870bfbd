package dev.udfkit.engine.internals;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Two of Hive's listings keep only the low byte of each character, and the result is then read as UTF-8. */
public final class Utf8Listings {
    private Utf8Listings() {}

    static void install() {
        for (String operation :
                List.of("function.desc.DescFunctionOperation", "table.column.show.ShowColumnsOperation")) {
            Redirects.calls("org.apache.hadoop.hive.ql.ddl." + operation, "writeBytes", Utf8Listings.class);
        }
    }

    public static void writeBytes(DataOutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
