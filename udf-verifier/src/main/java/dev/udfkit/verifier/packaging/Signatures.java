package dev.udfkit.verifier.packaging;

import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.Archive;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** Reads a jar with signature checking on, as a class loader does. */
public final class Signatures {
    private static final Pattern SIGNATURE_FILE = Pattern.compile("(?i)META-INF/[^/]+\\.(SF|DSA|RSA|EC)");

    private Signatures() {}

    public static List<Finding> check(Archive archive) throws IOException {
        List<String> files = archive.entries().stream()
                .filter(SIGNATURE_FILE.asMatchPredicate())
                .toList();
        if (files.isEmpty()) {
            return List.of();
        }
        // The JDK reads these whole, so they are first held to the limit on an entry's size.
        files.forEach(archive::read);
        boolean allSigned = true;
        try (JarFile jar = new JarFile(archive.path().toFile(), true)) {
            for (String name : archive.classNames()) {
                JarEntry entry = jar.getJarEntry(name + ".class");
                try (InputStream in = jar.getInputStream(entry)) {
                    in.readNBytes(Archive.MAX_ENTRY_BYTES);
                }
                allSigned &= entry.getCodeSigners() != null;
            }
        } catch (SecurityException e) {
            return List.of(Finding.error(
                            Fault.STALE_SIGNATURE,
                            files.get(0),
                            "the signature is not this jar's, so classes fail to load with SecurityException: "
                                    + e.getMessage())
                    .withEvidence(files));
        }
        return allSigned
                ? List.of()
                : List.of(Finding.warning(
                                Fault.STALE_SIGNATURE,
                                files.get(0),
                                "the jar holds signature files that do not sign all of its classes")
                        .withEvidence(files));
    }
}
