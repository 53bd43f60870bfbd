package dev.udfkit.index;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionIndexTest {
    private static FunctionIndex read(String json) throws IOException {
        return FunctionIndex.read(new ByteArrayInputStream(json.getBytes(UTF_8)));
    }

    private static FunctionEntry entry(String name) {
        return new FunctionEntry(
                name,
                List.of("alias"),
                FunctionEntry.Kind.SCALAR,
                "a.B",
                "a.C",
                "\"中\"\n",
                List.of(),
                List.of(new FunctionEntry.Example("f()", List.of("1"), null)));
    }

    @Test
    void readsWhatItWroteInOrderOfName() throws IOException {
        assertThat(read(FunctionIndex.of(List.of(entry("b"), entry("a"))).toJson())
                        .functions())
                .containsExactly(entry("a"), entry("b"));
    }

    @Test
    void ignoresFieldsThatALaterReleaseAdds() throws IOException {
        assertThat(read("{\"version\": 1, \"functions\": [], \"more\": 2}").functions())
                .isEmpty();
    }

    @Test
    void refusesANewerOrDamagedIndex() {
        assertThatThrownBy(() -> read("{\"version\": 2}")).hasMessageContaining("needs a newer udfkit");
        assertThatThrownBy(() -> read("")).hasMessageContaining("is damaged");
        assertThatThrownBy(() -> read("{\"version\": 1, \"functions\": [")).hasMessageContaining("is damaged");
    }
}
