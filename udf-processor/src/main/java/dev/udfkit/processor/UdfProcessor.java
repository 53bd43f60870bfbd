package dev.udfkit.processor;

import dev.udfkit.index.FunctionIndex;
import dev.udfkit.processor.index.Entries;
import dev.udfkit.processor.index.NameRegistry;
import dev.udfkit.processor.index.ProjectIndex;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.model.SqlFunction;
import dev.udfkit.processor.read.ClassReader;
import dev.udfkit.processor.read.Problem;
import dev.udfkit.processor.read.Report;
import dev.udfkit.processor.read.UnresolvedTypeException;
import dev.udfkit.processor.write.SourceWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Generates a Hive function for each annotated method or class, and the index of all the functions in a project. */
public final class UdfProcessor extends AbstractProcessor {
    private final NameRegistry names = new NameRegistry();

    /** Classes that use a type which another processor may yet generate. */
    private final Set<String> waiting = new LinkedHashSet<>();

    private @Nullable ProjectIndex index;
    private boolean failed;

    /** All of them: a class that has lost its last annotation must still leave the index. None is claimed. */
    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        boolean firstRound = index == null;
        if (index == null) {
            index = new ProjectIndex(processingEnv);
        }
        if (round.processingOver()) {
            finish(index, round.errorRaised());
            return false;
        }
        List<TypeElement> types = new ArrayList<>();
        waiting.forEach(name -> types.add(processingEnv.getElementUtils().getTypeElement(name)));
        waiting.clear();
        collect(round.getRootElements(), types);
        // The compiler's order depends on the file system, and would decide which of two rivals gets the error.
        types.sort(Comparator.comparing(type -> type.getQualifiedName().toString()));
        types.forEach(index::compiling);
        if (firstRound) {
            ProjectIndex project = index;
            withIndex(report -> project.carryOver(names));
        }
        for (TypeElement type : types) {
            generate(type, index);
        }
        return false;
    }

    private static void collect(Collection<? extends Element> elements, List<TypeElement> types) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            types.add(type);
            collect(type.getEnclosedElements(), types);
        }
    }

    private void generate(TypeElement type, ProjectIndex project) {
        Report report = new Report();
        ClassReader.Found found;
        try {
            found = ClassReader.read(processingEnv, type, report);
        } catch (UnresolvedTypeException e) {
            waiting.add(type.getQualifiedName().toString());
            return;
        }
        if (!found.declared().isEmpty()) {
            names.release(processingEnv.getElementUtils().getBinaryName(type).toString());
        }
        Set<Identity> claimed = found.declared().stream()
                .filter(identity -> names.claim(identity, report))
                .collect(Collectors.toSet());
        for (SqlFunction function : found.functions()) {
            Identity identity = function.identity();
            if (!claimed.contains(identity)) {
                continue;
            }
            try {
                SourceWriter.write(function, processingEnv);
                project.add(Entries.of(function, processingEnv.getElementUtils()));
            } catch (FilerException e) {
                report.error(identity.site(), Problem.CLASS_EXISTS, identity.className(), identity.name());
            } catch (IOException e) {
                report.error(identity.site(), Problem.CANNOT_WRITE, identity.className(), e);
            }
        }
        failed |= report.errors() > 0;
        report.printTo(processingEnv.getMessager());
    }

    /** A class that is still waiting names a missing type, which the compiler reports. */
    private void finish(ProjectIndex project, boolean errorRaised) {
        withIndex(report -> project.write(names, report, !failed && !errorRaised && waiting.isEmpty()));
    }

    private interface IndexStep {
        void run(Report report) throws IOException;
    }

    private void withIndex(IndexStep step) {
        Report report = new Report();
        try {
            step.run(report);
        } catch (IOException e) {
            report.error(null, Problem.CANNOT_WRITE, FunctionIndex.RESOURCE, e.getMessage() + ". Clean the build.");
        }
        report.printTo(processingEnv.getMessager());
    }
}
