package dev.udfkit.verifier.packaging;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Severity;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.jar.JarFunction;
import dev.udfkit.verifier.link.Reach;
import dev.udfkit.verifier.link.Reference;
import dev.udfkit.verifier.link.Site;
import dev.udfkit.verifier.link.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Code that works from a build directory, and no longer once it is shaded, packed and shipped. */
public final class CodePatterns {
    private static final Pattern CLASS_NAME = Pattern.compile("([a-z_]\\w*+\\.){1,30}+[A-Z][\\w$]*+");
    private static final Set<String> LOADERS = Set.of("java/lang/Class", "java/lang/ClassLoader");
    private static final Set<String> FILE_OPENERS = Set.of(
            "java/io/File.<init>",
            "java/io/FileInputStream.<init>",
            "java/io/FileReader.<init>",
            "java/nio/file/Paths.get",
            "java/nio/file/Path.of");

    private final World world;
    private final MovedClasses moved;

    public CodePatterns(World world, MovedClasses moved) {
        this.world = world;
        this.moved = moved;
    }

    public List<Finding> check(JarFunction function, Reach reach) {
        List<Finding> findings = new ArrayList<>();
        reach.bodies().stream()
                .flatMap(body -> resourceLookup(function, body).stream())
                .findFirst()
                .ifPresent(findings::add);
        reach.bodies().forEach(body -> addNamesLeftBehind(function, body, findings));
        return findings;
    }

    /** Only a warning: such code may have a fallback, and running it tells. */
    private static Optional<Finding> resourceLookup(JarFunction function, Reach.Body body) {
        List<Reference> references = body.references();
        boolean looksUp = references.stream()
                .anyMatch(call -> LOADERS.contains(call.owner()) && call.name().startsWith("getResource"));
        for (int i = 0; i < references.size(); i++) {
            Reference call = references.get(i);
            String method = call.owner() + "." + call.name();
            String problem = null;
            if (method.startsWith("java/lang/ClassLoader.getSystemResource")
                    || (looksUp && method.equals("java/lang/ClassLoader.getSystemClassLoader"))) {
                problem = "looks for a resource on the system class path, which does not hold an added jar";
            } else if (looksUp && method.equals("java/lang/Thread.getContextClassLoader")) {
                problem = "looks for a resource through the context class loader, which need not hold the jar";
            } else if (looksUp
                    && call.owner().equals("java/net/URL")
                    && call.name().matches("getFile|getPath|toURI")) {
                problem = "takes a resource for a file, which it is not inside a jar";
            } else if (FILE_OPENERS.contains(method) && call.descriptor().startsWith("(Ljava/lang/String;")) {
                problem = constantBefore(references, i)
                        .filter(path -> !path.matches("\\.?|/(dev|proc)/.*"))
                        .map(path -> "opens the local path " + path + ", which a worker need not have")
                        .orElse(null);
            }
            if (problem != null) {
                Site site = body.site().atLine(call.line());
                return Optional.of(Finding.warning(Fault.RESOURCE_LOOKUP, function.className(), problem)
                        .at(site.location())
                        .withEvidence(List.of(site.pathTo(call.describe()))));
            }
        }
        return Optional.empty();
    }

    /** The string constant just before a call, past the array that variable arguments need. */
    private static Optional<String> constantBefore(List<Reference> references, int call) {
        int at = call > 0 && references.get(call - 1).use() == Reference.Use.TYPE ? call - 2 : call - 1;
        return at >= 0
                        && references.get(at).use() == Reference.Use.TEXT
                        && references.get(at).line() == references.get(call).line()
                ? Optional.of(references.get(at).owner())
                : Optional.empty();
    }

    private void addNamesLeftBehind(JarFunction function, Reach.Body body, List<Finding> findings) {
        for (Reference text : body.references()) {
            if (text.use() != Reference.Use.TEXT
                    || !CLASS_NAME.matcher(text.owner()).matches()) {
                continue;
            }
            String name = ClassFiles.internalName(text.owner());
            String newName = moved.newNameOf(name);
            if (newName != null && world.load(name) == null) {
                boolean loads = body.references().stream()
                        .anyMatch(call ->
                                LOADERS.contains(call.owner()) && call.name().matches("forName|loadClass"));
                Site site = body.site().atLine(text.line());
                findings.add(Finding.of(
                                loads && newName.endsWith("/" + name) ? Severity.ERROR : Severity.WARNING,
                                Fault.BAD_RELOCATION,
                                function.className(),
                                "a string names the class " + text.owner() + ", which the jar has as "
                                        + ClassFiles.binaryName(newName))
                        .at(site.location())
                        .withEvidence(List.of(site.pathTo('"' + text.owner() + '"')))
                        .about(List.of(text.owner())));
            }
        }
    }
}
