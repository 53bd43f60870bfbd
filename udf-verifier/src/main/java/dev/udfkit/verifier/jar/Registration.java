package dev.udfkit.verifier.jar;

import dev.udfkit.engine.Script;
import dev.udfkit.engine.SqlLexer;
import dev.udfkit.engine.Statement;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A jar's statement that a SQL name stands for a class.
 *
 * @param source the entry that says so: the index or a script
 */
public record Registration(String name, String className, String source) {
    private static final Pattern SCRIPT = Pattern.compile("(?i).*\\.(sql|hql|hive|ddl|q)");
    private static final Pattern CREATE = Pattern.compile(
            "(?i)create\\s+(?:or\\s+replace\\s+)?(?:temporary\\s+)?function\\s+(?:if\\s+not\\s+exists\\s+)?"
                    + "(\\S+)\\s+as\\s*['\"]([^'\"{]*)['\"]");

    static List<Registration> in(Archive archive, List<FunctionEntry> index) {
        List<Registration> all = new ArrayList<>();
        for (FunctionEntry entry : index) {
            entry.names().forEach(name -> all.add(of(name, entry.className(), FunctionIndex.RESOURCE)));
        }
        for (String entry : archive.entries()) {
            byte[] bytes = SCRIPT.matcher(entry).matches() ? archive.read(entry) : null;
            if (bytes != null) {
                for (Statement statement : Script.of(entry, new String(bytes, StandardCharsets.UTF_8))
                        .statements()) {
                    Matcher create = CREATE.matcher(withoutComments(statement.text()));
                    if (create.lookingAt()) {
                        all.add(of(create.group(1).replace("`", ""), create.group(2), entry));
                    }
                }
            }
        }
        return all;
    }

    private static Registration of(String name, String className, String source) {
        return new Registration(name.toLowerCase(Locale.ROOT), className, source);
    }

    private static String withoutComments(String sql) {
        StringBuilder code = new StringBuilder();
        for (SqlLexer.Token token : SqlLexer.tokens(sql)) {
            code.append(token.isBlank() ? " " : sql.substring(token.start(), token.end()));
        }
        return code.toString();
    }
}
