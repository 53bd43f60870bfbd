package dev.udfkit.processor.read;

import java.util.LinkedHashSet;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Diagnostics, held back until it is known that the class will not be read again in a later round. */
public final class Report {
    private record Entry(Diagnostic.Kind kind, @Nullable Element element, String message) {}

    private final Set<Entry> entries = new LinkedHashSet<>();
    private int errors;

    public void error(@Nullable Element element, Problem problem, Object... arguments) {
        errors++;
        entries.add(new Entry(Diagnostic.Kind.ERROR, element, problem.message(arguments)));
    }

    public void warning(Element element, Problem problem, Object... arguments) {
        entries.add(new Entry(Diagnostic.Kind.WARNING, element, problem.message(arguments)));
    }

    /** Grows with every error, so that a reader can tell whether its own part had any. */
    public int errors() {
        return errors;
    }

    public void printTo(Messager messager) {
        for (Entry entry : entries) {
            if (entry.element() == null) {
                messager.printMessage(entry.kind(), entry.message());
            } else {
                messager.printMessage(entry.kind(), entry.message(), entry.element());
            }
        }
    }
}
