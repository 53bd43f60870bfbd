package mistakes;

import dev.udfkit.annotation.*;
import java.math.BigDecimal;
import java.util.*;

class Aggregates {
    abstract static class Counting {
        long count;
        @Input void add(int n) {}
        @Output long result() { return count; }
    }

    @AggregateFunction("a1") static class NoCombine extends Counting {} // missing-method

    @AggregateFunction("a2") static class Whole extends Counting {
        @Combine void merge(Counting other) {}
    }

    @AggregateFunction("a3") record Frozen(long count) {} // record-aggregate missing-method missing-method missing-method no-constructor

    @AggregateFunction("a4") static class Wrong implements AutoCloseable { // never-closed
        BitSet seen; // unsupported-type
        @Input static void add(int n) {} // bad-method
        @Combine Wrong merge(Wrong other) { return this; } // bad-method
        @Output int result() { return 1; }
        @Output int another() { return 1; } // repeated-method
        public void close() {}
    }

    @AggregateFunction("a5") static class Stateless { // no-state
        @Input void add(int n) {}
        @Combine void merge(Stateless other) {}
        @Output int result() { return 1; }
    }

    @AggregateFunction("a6") static class Forgetful<T> {
        Forgetful(@Constant int n) {}
        Forgetful(@Constant String n) {} // constructors-alike
        @Input void add(T value) {}
        @Combine void merge(Forgetful<T> other) {}
        @Output T result() { return null; } // unbound-variable
        @SaveState byte[] save() { return null; }
        @RestoreState void restore(byte[] state) {}
    }
}
