package mistakes;

import dev.udfkit.annotation.*;
import java.math.BigDecimal;
import java.util.*;

class Types {
    record Inner(Date when) {}
    record Outer(List<Inner> inner) {}
    record Node(List<Node> children) {}
    record Growing<T>(Growing<List<T>> left, Growing<Set<T>> right) {}
    static class Tree extends ArrayList<Tree> {}
    record Empty() {}
    record Twice(int wordCount, int word_count) {}
    private record Secret(int n) {}
    static class Sealed { private int n; Sealed(String text) {} }

    @ScalarFunction("t1") static int nested(Outer value) { return 1; } // unsupported-type
    @ScalarFunction("t2") static int recursive(Node value) { return 1; } // recursive-type
    @ScalarFunction("t3") static int growing(Growing<String> value) { return 1; } // recursive-type
    @ScalarFunction("t4") static int tree(Tree value) { return 1; } // recursive-type
    @ScalarFunction("t5") static int raw(List value) { return 1; } // raw-type
    @ScalarFunction("t6") static int wild(List<?> value) { return 1; } // unsupported-type
    @ScalarFunction("t7") static int keyed(Map<List<String>, String> value) { return 1; } // map-key
    @ScalarFunction("t8") static List<BigDecimal> unsized() { return null; } // decimal-needs-precision
    @ScalarFunction("t9") @Decimal(precision = 39, scale = 0) static BigDecimal wide() { return null; } // bad-decimal
    @ScalarFunction("t10") static Empty empty() { return null; } // empty-struct
    @ScalarFunction("t11") static Twice twice() { return null; } // duplicate-field
    @ScalarFunction("t12") static Secret secret() { return null; } // private
    @ScalarFunction("t13") static Sealed sealed(Sealed value) { return value; } // struct-not-buildable field-not-readable
    @ScalarFunction("t14") static <T extends Runnable> int bounded(T value) { return 1; } // unsupported-type
}
