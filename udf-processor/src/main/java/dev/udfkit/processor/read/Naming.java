package dev.udfkit.processor.read;

import static java.util.stream.Collectors.joining;

import dev.udfkit.processor.model.Identity;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** What one annotation says of a function's names. */
record Naming(Element site, String name, List<String> aliases, String className) {
    private static final Pattern SQL_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

    /** The name as Hive stores it. */
    String sqlName() {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Joins the annotations of all overloads. Errors are reported, and the result then only serves to go on. */
    static Identity identity(List<Naming> namings, String suffix, TypeElement owner, String ownPackage, Report report) {
        Naming first = namings.get(0);
        Set<String> aliases = new LinkedHashSet<>();
        String className = "";
        for (Naming naming : namings) {
            Stream.concat(Stream.of(naming.name), naming.aliases.stream())
                    .filter(name -> !SQL_NAME.matcher(name).matches())
                    .forEach(name -> report.error(naming.site, Problem.BAD_NAME, name));
            naming.aliases.forEach(alias -> aliases.add(alias.toLowerCase(Locale.ROOT)));
            if (naming.className.isEmpty()) {
                continue;
            }
            if (!SourceVersion.isName(naming.className)) {
                report.error(naming.site, Problem.BAD_CLASS_NAME, naming.className);
            } else if (!className.isEmpty() && !className.equals(naming.className)) {
                report.error(naming.site, Problem.CLASS_NAMES_DIFFER, first.name, className, naming.className);
            } else {
                className = naming.className;
            }
        }
        aliases.remove(first.sqlName());
        int dot = className.lastIndexOf('.');
        return new Identity(
                first.sqlName(),
                List.copyOf(aliases),
                dot < 0 ? ownPackage : className.substring(0, dot),
                className.isEmpty() ? camelCase(first.name) + suffix : className.substring(dot + 1),
                owner,
                first.site);
    }

    private static String camelCase(String name) {
        String joined = Arrays.stream(name.split("_", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(joining());
        return !joined.isEmpty() && Character.isDigit(joined.charAt(0)) ? "_" + joined : joined;
    }
}
