package dev.udfkit.processor.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/**
 * One way to call a function: a method and, unless it is static, the constructor of its class.
 *
 * @param result the result, or for a table function one row
 * @param constants the parameters of the constructor
 */
public record Overload(
        ExecutableElement method,
        List<Parameter> parameters,
        List<Parameter> constants,
        ValueType result,
        Delivery delivery,
        Documentation documentation) {

    /** How the method hands over what it makes. */
    public enum Delivery {
        RETURN,
        CONSUMER,
        ITERABLE,
        STREAM
    }

    public boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }

    public boolean isVarargs() {
        return parameters.stream().anyMatch(Parameter::varargs);
    }

    /** The parameters in the order of the SQL arguments. */
    public List<Parameter> arguments() {
        return Stream.concat(parameters.stream(), constants.stream()).toList();
    }

    public boolean takes(int count) {
        int declared = parameters.size() + constants.size();
        return isVarargs() ? count >= declared - 1 : count == declared;
    }

    /** Such as {@code clip(text string, width int)}. */
    public String signature(String function) {
        return arguments().stream()
                .map(argument ->
                        argument.name() + " " + argument.argumentType().sql() + (argument.varargs() ? "..." : ""))
                .collect(joining(", ", function + "(", ")"));
    }
}
