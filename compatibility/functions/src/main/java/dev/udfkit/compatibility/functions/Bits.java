package dev.udfkit.compatibility.functions;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Combine;
import dev.udfkit.annotation.Input;
import dev.udfkit.annotation.Output;
import dev.udfkit.annotation.RestoreState;
import dev.udfkit.annotation.SaveState;
import java.util.BitSet;

/** An aggregate that saves its own state, as one around a third-party sketch does. */
@AggregateFunction("bits")
public final class Bits {
    private BitSet bits = new BitSet();

    @Input
    public void add(int position) {
        bits.set(position);
    }

    @Combine
    public void merge(Bits other) {
        bits.or(other.bits);
    }

    @Output
    public String result() {
        return bits.toString();
    }

    @SaveState
    public byte[] save() {
        return bits.toByteArray();
    }

    @RestoreState
    public void restore(byte[] state) {
        bits = BitSet.valueOf(state);
    }
}
