package dev.udfkit.runtime;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** What is learnt while the arguments of a call are held against one signature. */
final class Match {
    private final Map<String, TypeInfo> variables = new HashMap<>();
    private long cost;
    private String detail = "";

    long cost() {
        return cost;
    }

    /** Adds a cost, and says whether there was a conversion at all. */
    boolean pay(long amount) {
        if (amount == Conversions.NONE) {
            return false;
        }
        cost += amount;
        return true;
    }

    /** Always false. Keeps a reason that the two types would not show. */
    boolean refuse(String reason) {
        detail = " (" + reason + ")";
        return false;
    }

    String detail() {
        return detail;
    }

    boolean bind(String variable, TypeInfo type) {
        TypeInfo earlier = variables.getOrDefault(variable, type);
        TypeInfo common = CommonTypes.of(earlier, type);
        if (common == null) {
            return refuse(variable + " cannot be both " + earlier + " and " + type);
        }
        variables.put(variable, common);
        return true;
    }

    TypeInfo typeOf(String variable) {
        return variables.getOrDefault(variable, TypeInfoFactory.voidTypeInfo);
    }
}
