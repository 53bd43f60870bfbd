package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.report.SampleCall;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares calls with their replays. */
final class Replays {
    private Replays() {}

    record Changed(String call, SampleCall.Result before, SampleCall.Result after) {
        boolean typeChanged() {
            return !before.type().equals(after.type());
        }

        String describe() {
            return Traces.shorten(call) + " gave " + show(before) + ", and then " + show(after);
        }

        private String show(SampleCall.Result result) {
            return (result.failed() ? "threw " : "")
                    + Traces.shorten(result.text())
                    + (typeChanged() && !result.type().isEmpty() ? " of type " + result.type() : "");
        }
    }

    /** The shortest calls first. */
    static Stream<Changed> changed(List<SampleCall> before, List<SampleCall> after) {
        return IntStream.range(0, before.size())
                .mapToObj(i -> new Changed(
                        before.get(i).text(),
                        before.get(i).result(),
                        after.get(i).result()))
                .filter(call -> !call.before.equals(call.after))
                .sorted(Comparator.comparingInt(call -> call.call.length()));
    }
}
