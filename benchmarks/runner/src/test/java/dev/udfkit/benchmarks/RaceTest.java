package dev.udfkit.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.benchmarks.Race.Lap;
import dev.udfkit.benchmarks.report.Measure;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
    @Test
    void refusesAnotherAnswer() {
        Race race = new Race().add("ours", () -> 1).add("peer", () -> 2);

        assertThatThrownBy(() -> race.run(0, 1)).hasMessage("peer answered 2, but ours answered 1");
    }

    @Test
    void leavesWarmUpsOut() throws Exception {
        var times = List.of(99.0, 3.0, 1.0).iterator();

        assertThat(new Race()
                        .addSelfTimed("ours", () -> new Lap(times.next(), "same"))
                        .run(1, 2))
                .containsExactly(new Measure("ours", List.of(1.0, 3.0)));
    }
}
