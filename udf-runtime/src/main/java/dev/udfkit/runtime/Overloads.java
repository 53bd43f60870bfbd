package dev.udfkit.runtime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Chooses among the signatures of a function. Rows, batches and aggregates all choose here. */
final class Overloads {
    private final String function;
    private final Signature[] signatures;

    Overloads(String function, Signature[] signatures) {
        this.function = function;
        this.signatures = signatures;
    }

    Binding bind(ObjectInspector[] inspectors) throws UDFArgumentException {
        TypeInfo[] types = new TypeInfo[inspectors.length];
        Arrays.setAll(types, i -> TypeInfoUtils.getTypeInfoFromObjectInspector(inspectors[i]));
        List<Integer> cheapest = new ArrayList<>();
        Match best = null;
        for (int i = 0; i < signatures.length; i++) {
            Match match = new Match();
            if (!signatures[i].takes(types.length) || signatures[i].firstMismatch(types, match) >= 0) {
                continue;
            }
            if (best == null || match.cost() < best.cost()) {
                best = match;
                cheapest.clear();
            }
            if (match.cost() == best.cost()) {
                cheapest.add(i);
            }
        }
        if (best == null) {
            throw refusal(types);
        }
        Signature chosen = signatures[cheapest.get(0)];
        for (int rival : cheapest.subList(1, cheapest.size())) {
            if (!differOnlyAtNulls(chosen, signatures[rival], types)) {
                throw new UDFArgumentException(call(types) + " is ambiguous: it suits " + chosen.describe(function)
                        + " and " + signatures[rival].describe(function) + " equally. Cast an argument.");
            }
        }
        try {
            return new Binding(cheapest.get(0), chosen, best, inspectors);
        } catch (BadValueException e) {
            throw new UDFArgumentException(call(types) + ": " + e.getMessage());
        }
    }

    /** A bare NULL says nothing of which overload is meant, and then the first is as good as any. */
    private static boolean differOnlyAtNulls(Signature a, Signature b, TypeInfo[] types) {
        for (int i = 0; i < types.length; i++) {
            if (!Conversions.isVoid(types[i])
                    && !a.typeAt(i).toString().equals(b.typeAt(i).toString())) {
                return false;
            }
        }
        return true;
    }

    /** Blames the argument at which the overload that got furthest failed. */
    private UDFArgumentException refusal(TypeInfo[] types) {
        StringJoiner accepted = new StringJoiner(" or ", ". Use ", "");
        int culprit = -1;
        String detail = "";
        for (Signature signature : signatures) {
            accepted.add(signature.describe(function));
            Match match = new Match();
            int mismatch = signature.takes(types.length) ? signature.firstMismatch(types, match) : -1;
            if (mismatch > culprit) {
                culprit = mismatch;
                detail = match.detail();
            }
        }
        if (culprit < 0) {
            String count = types.length + (types.length == 1 ? " argument" : " arguments");
            return new UDFArgumentLengthException(function + " does not take " + count + accepted);
        }
        return new UDFArgumentTypeException(
                culprit,
                call(types) + ": argument " + (culprit + 1) + " cannot be " + types[culprit] + detail + accepted);
    }

    private String call(TypeInfo[] types) {
        return Arrays.stream(types).map(TypeInfo::getTypeName).collect(joining(", ", function + "(", ")"));
    }
}
