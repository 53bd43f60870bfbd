package dev.udfkit.processor.model;

import dev.udfkit.annotation.Example;
import dev.udfkit.index.FunctionEntry;
import java.util.List;
import java.util.Map;

/**
 * A Javadoc comment as plain text.
 *
 * @param description paragraphs, parted by empty lines
 */
public record Documentation(String description, Map<String, String> parameters, String returns) {
    public static final Documentation NONE = new Documentation("", Map.of(), "");

    public static FunctionEntry.Example example(Example example) {
        return new FunctionEntry.Example(
                example.call(), List.of(example.result()), example.fails().isEmpty() ? null : example.fails());
    }

    /** The first paragraph. */
    public String summary() {
        int end = description.indexOf("\n\n");
        return end < 0 ? description : description.substring(0, end);
    }

    /** All but the first paragraph. */
    public String details() {
        return description.substring(summary().length()).strip();
    }

    public String parameter(String name) {
        return parameters.getOrDefault(name, "");
    }

    /** Fills the gaps in this from another comment. */
    public Documentation or(Documentation other) {
        return new Documentation(
                description.isEmpty() ? other.description : description,
                parameters,
                returns.isEmpty() ? other.returns : returns);
    }
}
