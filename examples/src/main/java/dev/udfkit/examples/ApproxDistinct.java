package dev.udfkit.examples;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import dev.udfkit.annotation.Utf8;

/** Estimates the number of distinct values in 4 KB a group, with a standard error of 1.6%. It is a HyperLogLog sketch. */
@AggregateFunction("estimate_distinct")
@Example(call = "SELECT estimate_distinct(x) FROM (SELECT explode(array('a', 'b', 'b')) AS x) t", result = "2")
public final class ApproxDistinct {
    private static final int INDEX_BITS = 12;
    private static final int REGISTERS = 1 << INDEX_BITS;

    /** For each share of the hashes, the latest place at which one had its first set bit. */
    byte[] ranks = new byte[REGISTERS];

    @Input
    public void add(long value) {
        long hash = mix(value);
        int index = (int) (hash >>> (Long.SIZE - INDEX_BITS));
        ranks[index] = (byte) Math.max(ranks[index], Long.numberOfLeadingZeros(hash << INDEX_BITS) + 1);
    }

    @Input
    public void add(Utf8 value) {
        // 64-bit FNV-1a.
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < value.length(); i++) {
            hash = (hash ^ (value.byteAt(i) & 0xFF)) * 0x100000001B3L;
        }
        add(hash);
    }

    @Combine
    public void merge(ApproxDistinct other) {
        for (int i = 0; i < REGISTERS; i++) {
            ranks[i] = (byte) Math.max(ranks[i], other.ranks[i]);
        }
    }

    @Output
    public long result() {
        double sum = 0;
        int empty = 0;
        for (byte rank : ranks) {
            sum += Math.scalb(1.0, -rank);
            empty += rank == 0 ? 1 : 0;
        }
        double estimate = 0.7213 / (1 + 1.079 / REGISTERS) * REGISTERS * REGISTERS / sum;
        // While few registers are used, the share of empty ones tells more.
        boolean sparse = empty > 0 && estimate <= 2.5 * REGISTERS;
        return Math.round(sparse ? REGISTERS * Math.log((double) REGISTERS / empty) : estimate);
    }

    /** SplitMix64's step, which spreads close values over all 64 bits. */
    private static long mix(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
