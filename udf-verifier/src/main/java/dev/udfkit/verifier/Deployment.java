package dev.udfkit.verifier;

import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Archive;
import dev.udfkit.verifier.jar.JarFunction;
import dev.udfkit.verifier.link.Linker;
import dev.udfkit.verifier.link.World;
import dev.udfkit.verifier.packaging.BundledClasses;
import dev.udfkit.verifier.packaging.CodePatterns;
import dev.udfkit.verifier.packaging.MovedClasses;
import dev.udfkit.verifier.packaging.Registrations;
import dev.udfkit.verifier.packaging.ServiceFiles;
import dev.udfkit.verifier.packaging.Signatures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that can be told of a jar on one engine without running it.
 *
 * @param needs for each function class that the engine would load from the jar
 */
record Deployment(List<Finding> findings, Map<String, Needs> needs) {

    /** The engine's libraries that a function uses and udfkit's own engine lacks: those at hand, and those not. */
    record Needs(Set<Path> borrowedJars, Set<String> unfetched) {}

    /** @param sources the jars that were merged into this one */
    static Deployment judge(World world, List<Archive> sources) throws IOException {
        Archive archive = world.jar().archive();
        MovedClasses moved = new MovedClasses(archive);
        CodePatterns patterns = new CodePatterns(world, moved);
        ServiceFiles services = new ServiceFiles(world, moved);
        Linker linker = new Linker(world);
        List<Finding> findings = new ArrayList<>();
        Map<String, Needs> needs = new HashMap<>();
        Set<String> reached = new HashSet<>();
        for (JarFunction function : world.jar().functions()) {
            Linker.Linkage linkage = linker.link(function);
            if (linkage != null) {
                findings.addAll(linkage.findings());
                findings.addAll(patterns.check(function, linkage.reach()));
                services.noteRequests(linkage.reach());
                reached.addAll(linkage.reach().jarClasses());
                needs.put(function.className(), new Needs(linkage.borrowedJars(), linkage.unfetched()));
            }
        }
        findings.addAll(Registrations.check(world));
        findings.addAll(BundledClasses.check(world, reached));
        findings.addAll(services.check(sources));
        findings.addAll(Signatures.check(archive));
        List<String> engine = List.of(world.engine().name());
        return new Deployment(
                findings.stream().map(finding -> finding.on(engine)).toList(), needs);
    }
}
