package dev.udfkit.processor.model;

import dev.udfkit.index.FunctionEntry;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** A function that has no errors. */
public sealed interface SqlFunction {
    Identity identity();

    List<Overload> overloads();

    List<FunctionEntry.Example> examples();

    record Scalar(
            Identity identity,
            List<Overload> overloads,
            List<FunctionEntry.Example> examples,
            boolean deterministic,
            boolean stateful,
            boolean closeable)
            implements SqlFunction {}

    record Table(Identity identity, List<Overload> overloads, List<FunctionEntry.Example> examples)
            implements SqlFunction {}

    /**
     * An aggregate.
     *
     * @param state the fields, or none if {@code save} and {@code restore} stand in for them
     * @param carriedConstants for each constructor, its parameters as they travel with the state
     */
    record Aggregate(
            Identity identity,
            List<Overload> overloads,
            List<FunctionEntry.Example> examples,
            List<Property> state,
            List<List<ValueType>> carriedConstants,
            ExecutableElement combine,
            ExecutableElement output,
            @Nullable ExecutableElement save,
            @Nullable ExecutableElement restore)
            implements SqlFunction {}
}
