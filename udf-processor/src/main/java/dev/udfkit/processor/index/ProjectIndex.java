package dev.udfkit.processor.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import dev.udfkit.processor.read.Report;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * The index of the project being compiled. A build tool may compile only some classes, and Javadoc is not in class
 * files, so the entries of all other classes are carried over from the last index.
 */
public final class ProjectIndex {
    private final ProcessingEnvironment environment;
    private final Map<String, TypeElement> compiled = new LinkedHashMap<>();
    private final List<FunctionEntry> generated = new ArrayList<>();
    private @Nullable FunctionIndex previous;

    public ProjectIndex(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    /** Notes a class of this compile, whose old entries no longer count. */
    public void compiling(TypeElement type) {
        compiled.put(environment.getElementUtils().getBinaryName(type).toString(), type);
    }

    /** Takes over the names of the generated functions that this compile leaves alone, before any new one is claimed. */
    public void carryOver(NameRegistry names) throws IOException {
        previous = readPrevious();
        carried(false).forEach(names::reserve);
    }

    /** The old entries whose classes still exist and are not in this compile. */
    private Stream<FunctionEntry> carried(boolean handWritten) {
        return Stream.ofNullable(previous)
                .flatMap(index -> index.functions().stream())
                .filter(old -> old.className().equals(old.source()) == handWritten)
                .filter(old -> !isReplaced(old.source()) && find(old.source()) != null);
    }

    public void add(FunctionEntry entry) {
        generated.add(entry);
    }

    /**
     * Writes the index and the script, unless the project has never had a function.
     *
     * @param complete false after an error, when names are still checked but the last index is left as it is
     */
    public void write(NameRegistry names, Report report, boolean complete) throws IOException {
        // A resource that is never opened is never written.
        FileObject indexFile = create(FunctionIndex.RESOURCE);
        Path folder = outputFolder(indexFile.toUri());
        Map<String, List<String>> scripted = folder == null ? Map.of() : RegistrationScripts.namesByClass(folder);
        Set<String> candidates = new LinkedHashSet<>(compiled.keySet());
        scripted.keySet().stream()
                .filter(name -> folder != null && Files.exists(folder.resolve(name.replace('.', '/') + ".class")))
                .forEach(candidates::add);

        List<FunctionEntry> entries = new ArrayList<>(generated);
        carried(false).forEach(entries::add);
        // The class file of a hand-written function holds all that its entry needs, so it is read afresh.
        carried(true).map(FunctionEntry::source).forEach(candidates::add);
        for (String candidate : candidates) {
            TypeElement type = find(candidate);
            if (type != null) {
                HandWritten.entry(type, scripted.getOrDefault(candidate, List.of()), environment)
                        .filter(entry -> names.claimHandWritten(entry, type, report))
                        .ifPresent(entries::add);
            }
        }
        if (complete && report.errors() == 0 && (previous != null || !entries.isEmpty())) {
            FunctionIndex index = FunctionIndex.of(entries);
            write(indexFile, index.toJson());
            write(create(FunctionIndex.REGISTER_SCRIPT), RegistrationScripts.text(index));
        }
    }

    /** A nested class that was deleted from its file leaves a class file behind, so its outer class decides. */
    private boolean isReplaced(String binaryName) {
        int nested = binaryName.lastIndexOf('$');
        return compiled.containsKey(binaryName) || (nested > 0 && isReplaced(binaryName.substring(0, nested)));
    }

    private @Nullable TypeElement find(String binaryName) {
        Elements elements = environment.getElementUtils();
        TypeElement type = elements.getTypeElement(binaryName.replace('$', '.'));
        return type != null ? type : elements.getTypeElement(binaryName);
    }

    private @Nullable FunctionIndex readPrevious() throws IOException {
        InputStream in;
        try {
            in = environment
                    .getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", FunctionIndex.RESOURCE)
                    .openInputStream();
        } catch (IOException e) {
            // Each compiler has its own way to say that there is no such file.
            return null;
        }
        return FunctionIndex.read(in);
    }

    /** Null where the compiler's output is not a folder on disk. */
    private static @Nullable Path outputFolder(URI index) {
        Path folder = "file".equals(index.getScheme()) ? Path.of(index.resolve("../..")) : null;
        return folder != null && Files.isDirectory(folder) ? folder : null;
    }

    private FileObject create(String resource) throws IOException {
        return environment.getFiler().createResource(StandardLocation.CLASS_OUTPUT, "", resource);
    }

    private static void write(FileObject file, String text) throws IOException {
        try (OutputStream out = file.openOutputStream()) {
            out.write(text.getBytes(UTF_8));
        }
    }
}
