package dev.udfkit.verifier.behaviour;

import dev.udfkit.engine.errors.Causes;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.finding.Finding;
import java.io.FileNotFoundException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns what a function threw, or where it stands, into a finding. */
final class Traces {
    private static final int FRAMES_SHOWN = 6;
    private static final int MAX_TEXT = 500;

    private Traces() {}

    /** The fault that a throwable shows whatever the function was doing, if it is of such a kind. */
    static Optional<Finding> packagingFault(String className, Throwable thrown) {
        for (Throwable cause : Causes.of(thrown)) {
            Finding finding = null;
            if (cause instanceof OutOfMemoryError) {
                finding = Finding.error(
                        Fault.OUT_OF_MEMORY, className, "exhausts a heap of " + WorkerSetup.HEAP_MIB + " MiB");
            } else if (cause instanceof NoClassDefFoundError
                    && cause.getCause() instanceof ClassNotFoundException missing) {
                finding = Finding.error(
                                Fault.MISSING_DEPENDENCY,
                                className,
                                "needs the class " + missing.getMessage()
                                        + ", which is neither in the jar nor on the engine")
                        .about(List.of(String.valueOf(missing.getMessage())));
            } else if (cause instanceof VerifyError || cause instanceof IncompatibleClassChangeError) {
                finding = Finding.error(Fault.HIVE_API_DRIFT, className, "does not link: " + describe(cause));
            }
            if (finding != null) {
                return Optional.of(locate(finding, cause.getStackTrace()));
            }
        }
        return Optional.empty();
    }

    /** For a class that could not be loaded or created. */
    static Finding findingFor(String className, Throwable thrown) {
        Throwable root = Causes.root(thrown);
        boolean lacksFile = Causes.of(thrown).stream()
                .anyMatch(cause -> cause instanceof FileNotFoundException
                        || cause instanceof NoSuchFileException
                        || cause instanceof FileSystemNotFoundException);
        Finding finding = Finding.error(
                lacksFile ? Fault.RESOURCE_LOOKUP : Fault.BAD_REGISTRATION,
                className,
                "cannot be loaded and created: " + describe(root));
        return packagingFault(className, thrown)
                .orElse(locate(
                        lacksFile ? finding : finding.withRemedy("Let no static initialiser or constructor throw."),
                        root.getStackTrace()));
    }

    /** Adds the innermost frames of the jar's code. */
    static Finding locate(Finding finding, StackTraceElement[] stack) {
        List<StackTraceElement> own =
                Stream.of(stack).filter(Traces::isInJar).limit(FRAMES_SHOWN).toList();
        if (own.isEmpty()) {
            return finding;
        }
        String trace = own.stream()
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + "(" + location(frame) + ")")
                .collect(Collectors.joining("\n  called from "));
        return finding.at(location(own.get(0)))
                .withEvidence(Stream.concat(finding.evidence().stream(), Stream.of(trace))
                        .toList());
    }

    /** The engine's loaders for added jars have no name. */
    static boolean isInJar(StackTraceElement frame) {
        return FunctionLoaders.NAME.equals(frame.getClassLoaderName())
                || (frame.getClassLoaderName() == null && frame.getModuleName() == null && frame.getFileName() != null);
    }

    static String location(StackTraceElement frame) {
        return frame.getFileName() == null
                ? ""
                : frame.getFileName() + (frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "");
    }

    static String describe(Throwable thrown) {
        return shorten(thrown.toString().lines().findFirst().orElse(""));
    }

    static String shorten(String text) {
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text;
    }
}
