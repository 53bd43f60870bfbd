package mistakes;

import dev.udfkit.annotation.*;
import java.math.BigDecimal;
import java.util.*;

@Example(call = "s1()") class Scalars { // stray-example
    @ScalarFunction("s1") private static int hidden() { return 1; } // private
    @ScalarFunction("s2") static void nothing() {} // no-result
    @ScalarFunction("s3") static int nullable(@Nullable int n) { return n; } // nullable-primitive
    @ScalarFunction("s4") static int constant(@Constant int n) { return n; } // misplaced-constant
    @ScalarFunction("s5") static int throwing() throws Throwable { return 1; } // throws-throwable
    @ScalarFunction("s6") static int twin(int n) { return n; }
    @ScalarFunction("s6") static int twin(Integer n) { return n; } // ambiguous-overload
    @ScalarFunction("s7") static int many(int... n) { return 1; }
    @ScalarFunction("s7") static int more(int first, int... n) { return 1; } // ambiguous-overload
    @ScalarFunction("s8") static <T> T conjure() { return null; } // unbound-variable
    @ScalarFunction("s9") @TableFunction("s9") static List<String> both() { return null; } // two-kinds
    @TableFunction("s10") static String noRows() { return null; } // no-rows
    @ScalarFunction("s11") @Example(call = "s11()", result = "1", fails = "x") static int torn() { return 1; } // bad-example
    @Example(call = "1") static void helper() {} // stray-example
    @Input void stray() {} // stray-method

    @ScalarFunction("s12")
    static int two(
            Thread first, // unsupported-type
            Object second) { // unsupported-type
        return 1;
    }

    class Inner {
        @ScalarFunction("s13") int f() { return 1; } // not-constructible
    }

    static class NeedsSetUp {
        NeedsSetUp(int n) {}
        @ScalarFunction("s14") int f() { return 1; } // no-constructor
    }

    static class HalfMarked {
        HalfMarked(@Constant int a, int b) {} // unmarked-constant
        @ScalarFunction("s15") int f(int... n) { return 1; } // constant-with-varargs
    }
}
