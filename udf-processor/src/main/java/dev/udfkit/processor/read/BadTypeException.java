package dev.udfkit.processor.read;

import java.util.Arrays;
import javax.lang.model.element.Element;

/** Ends the reading of one type. The element that was being read gets the error. */
final class BadTypeException extends Exception {
    private static final long serialVersionUID = 1L;

    private final Problem problem;
    private final String[] arguments;

    BadTypeException(Problem problem, Object... arguments) {
        super(null, null, false, false);
        this.problem = problem;
        this.arguments = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    }

    void reportOn(Element element, Report report) {
        report.error(element, problem, (Object[]) arguments);
    }
}
