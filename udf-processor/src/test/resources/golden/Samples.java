package golden;

import dev.udfkit.annotation.*;
import java.util.function.Consumer;

public final class Samples {
    /**
     * Multiplies a count by a factor.
     *
     * @param factor NULL leaves the count as it is
     */
    @ScalarFunction("scale")
    @Example(call = "scale(2, 1.5)", result = "3.0")
    public static double scale(int count, @Nullable Double factor) {
        return factor == null ? count : count * factor;
    }

    public static final class Token {
        final int position;
        final String word;

        Token(int position, String word) {
            this.position = position;
            this.word = word;
        }
    }

    /** Splits text at spaces. */
    @TableFunction("tokens")
    public static void tokens(String text, Consumer<Token> out) {
        int position = 0;
        for (String word : text.split(" ")) {
            out.accept(new Token(position++, word));
        }
    }

    /** The arithmetic mean. */
    @AggregateFunction("mean")
    public static final class Mean {
        long count;
        double sum;

        @Input
        public void add(double value) {
            count++;
            sum += value;
        }

        @Combine
        public void merge(Mean other) {
            count += other.count;
            sum += other.sum;
        }

        @Output
        public @Nullable Double result() {
            return count == 0 ? null : sum / count;
        }
    }
}
