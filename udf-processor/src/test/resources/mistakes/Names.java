package mistakes;

import dev.udfkit.annotation.*;
import java.math.BigDecimal;
import java.util.*;

class Names {
    @ScalarFunction("x'; DROP TABLE t") static int hostile() { return 1; } // bad-name
    @ScalarFunction(value = "n1", className = "not a class") static int spaced() { return 1; } // bad-class-name
    @ScalarFunction(value = "n2", className = "One") static int one() { return 1; }
    @ScalarFunction(value = "n2", className = "Two") static int two(int n) { return 1; } // class-names-differ
    @ScalarFunction("word_count") static int snake() { return 1; }
    @ScalarFunction("wordCount") static int camel() { return 1; } // duplicate-class
    @ScalarFunction(value = "n3", aliases = "upper") static int shadow() { return 1; } // shadows-built-in
    @ScalarFunction(value = "n4", className = "Names") static int self() { return 1; } // class-exists
    @ScalarFunction(value = "n5", className = "elsewhere.Far") static int far() { return 1; } // not-public

    static class Other {
        @ScalarFunction("n3") static int again(int n) { return 1; } // duplicate-name
    }
}
