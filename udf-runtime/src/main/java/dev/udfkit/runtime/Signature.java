package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** One overload, as generated code declares it: the method's parameters, and then the constructor's. */
public final class Signature {
    final SqlType result;
    final List<Parameter> parameters = new ArrayList<>();
    private int constants;
    private boolean varargs;
    private @Nullable Factory<?> factory;

    private Signature(SqlType result) {
        this.result = result;
    }

    public static Signature returning(SqlType result) {
        return new Signature(result);
    }

    public Signature parameter(String name, SqlType type) {
        parameters.add(new Parameter(name, type, false));
        return this;
    }

    public Signature nullableParameter(String name, SqlType type) {
        parameters.add(new Parameter(name, type, true));
        return this;
    }

    public Signature varargs(String name, SqlType array) {
        varargs = true;
        return nullableParameter(name, array);
    }

    public Signature constant(String name, SqlType type) {
        constants++;
        return parameter(name, type);
    }

    public Signature nullableConstant(String name, SqlType type) {
        constants++;
        return nullableParameter(name, type);
    }

    /** Says that this is an instance method, and how to build the instance from the constants. */
    public Signature on(Factory<?> instances) {
        factory = instances;
        return this;
    }

    @Nullable
    Factory<?> factory() {
        return factory;
    }

    int constantCount() {
        return constants;
    }

    int firstConstant() {
        return parameters.size() - constants;
    }

    boolean isVarargs() {
        return varargs;
    }

    boolean takes(int count) {
        return varargs ? count >= parameters.size() - 1 : count == parameters.size();
    }

    /** The position of the first argument that does not convert, or -1. */
    int firstMismatch(TypeInfo[] arguments, Match match) {
        match.pay(varargs ? Conversions.VARARGS : 0);
        for (int i = 0; i < arguments.length; i++) {
            if (!typeAt(i).accepts(arguments[i], match)) {
                return i;
            }
        }
        return -1;
    }

    SqlType typeAt(int argument) {
        int last = parameters.size() - 1;
        return varargs && argument >= last
                ? ((ArrayType) parameters.get(last).type).element
                : parameters.get(argument).type;
    }

    String describe(String function) {
        StringJoiner text = new StringJoiner(", ", function + "(", ")");
        for (int i = 0; i < parameters.size(); i++) {
            text.add(parameters.get(i).name + " " + typeAt(i) + (varargs && i == parameters.size() - 1 ? "..." : ""));
        }
        return text.toString();
    }
}
