package dev.udfkit.verifier.docs;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.net.URI;
import java.net.URISyntaxException;

/** The DDL that stores the functions of an index in a metastore. */
public final class PermanentFunctions {
    private PermanentFunctions() {}

    /** Each function is dropped first, so that the script also deploys a new version. */
    public static String ddl(FunctionIndex index, String database, String jarUri) {
        if (!database.matches("\\w+")) {
            throw new IllegalArgumentException(
                    "a database name has only letters, digits and underscores, unlike '" + database + "'");
        }
        try {
            if (new URI(jarUri).getScheme() == null) {
                throw new IllegalArgumentException(
                        "the jar's URI needs a scheme, as in hdfs:///udfs/my.jar, unlike '" + jarUri + "'");
            }
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("the jar's URI is malformed: " + e.getMessage(), e);
        }
        StringBuilder sql = new StringBuilder();
        for (FunctionEntry function : index.functions()) {
            for (String name : function.names()) {
                String qualified = "`" + database + "`.`" + name.replace("`", "``") + "`";
                sql.append("DROP FUNCTION IF EXISTS %s;\nCREATE FUNCTION %s AS %s USING JAR %s;\n"
                        .formatted(qualified, qualified, literal(function.className()), literal(jarUri)));
            }
        }
        return sql.toString();
    }

    private static String literal(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }
}
