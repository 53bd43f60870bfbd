package dev.udfkit.verifier.packaging;

import static dev.udfkit.harness.report.Fault.SERVICE_FILES;
import static dev.udfkit.verifier.jar.ClassFiles.binaryName;
import static dev.udfkit.verifier.jar.ClassFiles.internalName;

import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Archive;
import dev.udfkit.verifier.jar.ClassFiles;
import dev.udfkit.verifier.link.Reach;
import dev.udfkit.verifier.link.Reference;
import dev.udfkit.verifier.link.World;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Whether {@code ServiceLoader} would find and load the jar's providers. */
public final class ServiceFiles {
    private static final String FOLDER = "META-INF/services/";

    private final World world;
    private final MovedClasses moved;
    private final Map<String, List<String>> listed;
    private final Set<String> requested = new LinkedHashSet<>();
    private final List<Finding> findings = new ArrayList<>();

    public ServiceFiles(World world, MovedClasses moved) {
        this.world = world;
        this.moved = moved;
        this.listed = providersIn(world.jar().archive());
    }

    /** Notes the services that a function asks for. */
    public void noteRequests(Reach reach) {
        for (Reach.Body body : reach.bodies()) {
            String literal = null;
            for (Reference reference : body.references()) {
                if (reference.use() == Reference.Use.CLASS_LITERAL && literal == null) {
                    literal = reference.owner();
                } else if (reference.owner().equals("java/util/ServiceLoader") && literal != null) {
                    requested.add(literal);
                    literal = null;
                } else if (reference.isMember()
                        && !reference.name().endsWith("ClassLoader")
                        && !reference.name().equals("currentThread")) {
                    literal = null;
                }
            }
        }
    }

    /** Takes the jars that were merged into this one, where the build knows them. */
    public List<Finding> check(List<Archive> sources) {
        listed.forEach(this::checkListed);
        sources.forEach(this::checkMerged);
        requested.forEach(this::checkRequested);
        return findings;
    }

    private void checkListed(String service, List<String> providers) {
        String file = FOLDER + binaryName(service);
        boolean serviceExists = world.load(service) != null;
        String newName = serviceExists ? null : moved.newNameOf(service);
        if (newName != null && !listed.containsKey(newName)) {
            findings.add(Finding.error(
                            SERVICE_FILES,
                            binaryName(newName),
                            "its providers are listed under its name before shading, so none is found")
                    .at(file));
        }
        for (String provider : providers) {
            String problem = problemOf(provider, service);
            if (problem != null) {
                String message = file + " lists it, but " + problem;
                // Nothing can ask for a service that does not exist.
                Finding finding = serviceExists
                        ? Finding.error(SERVICE_FILES, binaryName(provider), message)
                        : Finding.warning(SERVICE_FILES, binaryName(provider), message);
                findings.add(finding.at(file).about(List.of(binaryName(service))));
            }
        }
    }

    private @Nullable String problemOf(String provider, String service) {
        if (world.load(provider) == null) {
            String newName = moved.newNameOf(provider);
            return newName == null ? "there is no such class" : "shading moved it to " + binaryName(newName);
        }
        ClassNode type = world.node(provider);
        if (type == null
                || world.load(service) == null
                || !world.hierarchy(type).complete()) {
            return null;
        }
        if (!world.hierarchy(type).names().contains(service)) {
            return "it does not implement that service";
        }
        MethodNode constructor = ClassFiles.method(type, "<init>", "()V");
        return constructor != null
                        && ClassFiles.isConcrete(type)
                        && ClassFiles.is(type.access & constructor.access, Opcodes.ACC_PUBLIC)
                ? null
                : "it is not a public, concrete class with a public constructor without arguments";
    }

    private void checkMerged(Archive source) {
        providersIn(source).forEach((service, providers) -> {
            List<String> kept = listed.getOrDefault(nameInJar(service), listed.getOrDefault(service, List.of()));
            for (String provider : providers) {
                String name = nameInJar(provider);
                if (world.jar().archive().hasClass(name)
                        && world.load(nameInJar(service)) != null
                        && !kept.contains(name)
                        && !kept.contains(provider)) {
                    findings.add(Finding.error(
                                    SERVICE_FILES,
                                    binaryName(name),
                                    source.path().getFileName() + " lists it as a provider of " + binaryName(service)
                                            + ", but the jar has lost that line")
                            .about(List.of(binaryName(service))));
                }
            }
        });
    }

    private void checkRequested(String service) {
        List<String> providers = listed.getOrDefault(service, List.of());
        for (String name : world.jar().archive().classNames()) {
            ClassNode type = ClassFiles.parse(
                    name, world.jar().readClass(name, world.engine().java()), false);
            boolean reported =
                    findings.stream().anyMatch(finding -> finding.className().equals(binaryName(name)));
            if (type != null
                    && ClassFiles.directSupertypes(type).contains(service)
                    && !providers.contains(name)
                    && !reported
                    && problemOf(name, service) == null) {
                findings.add(Finding.warning(
                                SERVICE_FILES,
                                binaryName(name),
                                "a function asks ServiceLoader for " + binaryName(service)
                                        + ", and no service file lists this implementation")
                        .about(List.of(binaryName(service))));
            }
        }
    }

    private String nameInJar(String name) {
        String newName = world.jar().archive().hasClass(name) ? null : moved.newNameOf(name);
        return newName == null ? name : newName;
    }

    private static Map<String, List<String>> providersIn(Archive archive) {
        Map<String, List<String>> providers = new LinkedHashMap<>();
        for (String entry : archive.entries()) {
            byte[] bytes =
                    entry.startsWith(FOLDER) && entry.indexOf('/', FOLDER.length()) < 0 ? archive.read(entry) : null;
            if (bytes != null) {
                providers.put(
                        internalName(entry.substring(FOLDER.length())),
                        new String(bytes, StandardCharsets.UTF_8)
                                .lines()
                                .map(line -> internalName(
                                        line.replaceFirst("#.*", "").strip()))
                                .filter(line -> !line.isEmpty())
                                .toList());
            }
        }
        return providers;
    }
}
