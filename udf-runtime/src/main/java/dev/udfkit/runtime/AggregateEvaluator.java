package dev.udfkit.runtime;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs an aggregate in all four modes. The partial result is one struct: the fields of the state, and then the
 * constants. A merging stage learns all that it needs from that, type variables included.
 *
 * @param <A> the author's class
 */
@SuppressWarnings("deprecation") // Hive deprecates AggregationBuffer, yet its abstract methods take one.
public abstract class AggregateEvaluator<A> extends GenericUDAFEvaluator implements Serializable {
    private static final long serialVersionUID = 1L;

    final String name;

    /** Literal constants as the planner saw them, for a final stage that receives no partial result at all. */
    private @Nullable ArrayList<@Nullable Object> plannedConstants;

    private transient @Nullable Stage stage;
    private transient boolean readsRows;

    protected AggregateEvaluator(String name) {
        this.name = name;
    }

    protected abstract Signature[] signatures();

    /** The types of what {@link #save} gives. */
    protected abstract SqlType[] stateTypes();

    /** The types in which the constants travel to a merging stage. No two constructors take as many. */
    protected SqlType[] constantTypes(int count) {
        return new SqlType[0];
    }

    /** Takes the readers for the chosen overload. */
    protected abstract void bind(Binding binding);

    protected abstract A create(@Nullable Object[] constants) throws Exception;

    protected abstract @Nullable Object[] save(A state) throws Exception;

    protected abstract void restore(A state, @Nullable Object[] fields) throws Exception;

    protected abstract void combine(A state, A other) throws Exception;

    protected abstract @Nullable Object output(A state) throws Exception;

    /** Refuses a wrong call while it is being planned. */
    final void plan(ObjectInspector[] arguments) throws UDFArgumentException {
        Constants constants = new Overloads(name, signatures()).bind(arguments).constants();
        @Nullable Object[] values;
        try {
            values = constants.known();
        } catch (RuntimeException e) {
            if (Planner.mayBeUnconvertedLiteral(e)) {
                return;
            }
            throw new UDFArgumentException(failure(e));
        }
        if (values != null && Arrays.stream(values).allMatch(AggregateEvaluator::survivesAnyPlan)) {
            plannedConstants = new ArrayList<>(Arrays.asList(values));
        }
    }

    private static boolean survivesAnyPlan(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Enum;
    }

    @Override
    public final ObjectInspector init(GenericUDAFEvaluator.Mode mode, ObjectInspector[] arguments)
            throws HiveException {
        super.init(mode, arguments);
        try {
            readsRows = mode == GenericUDAFEvaluator.Mode.PARTIAL1 || mode == GenericUDAFEvaluator.Mode.COMPLETE;
            // A window passes null for an empty list of arguments.
            stage = readsRows
                    ? rowStage(arguments == null ? new ObjectInspector[0] : arguments)
                    : mergeStage(arguments[0]);
            boolean givesResult = mode == GenericUDAFEvaluator.Mode.FINAL || mode == GenericUDAFEvaluator.Mode.COMPLETE;
            return Binding.inspectorOf((givesResult ? stage.result : stage.partial).typeInfo());
        } catch (BadValueException e) {
            throw failure(e);
        }
    }

    /** For generated code's own {@code aggregate}, which saves each row a call that all aggregates would share. */
    protected final boolean readsRows() {
        return readsRows;
    }

    private Stage rowStage(ObjectInspector[] arguments) throws UDFArgumentException {
        Binding binding = new Overloads(name, signatures()).bind(arguments);
        bind(binding);
        return new Stage(
                partialType(binding.signature).resolve(binding.match), binding.result, binding.constants(), null);
    }

    private Stage mergeStage(ObjectInspector inspector) throws UDFArgumentException {
        Match match = new Match();
        TypeInfo given = TypeInfoUtils.getTypeInfoFromObjectInspector(inspector);
        int stateFields = stateTypes().length;
        int fields = given instanceof StructTypeInfo
                ? StructTypes.names((StructTypeInfo) given).size()
                : -1;
        Signature signature = Arrays.stream(signatures())
                .filter(candidate -> stateFields + candidate.constantCount() == fields)
                .findFirst()
                .orElse(null);
        if (signature == null || !partialType(signature).acceptsValue(given, match)) {
            throw new UDFArgumentException(name + " cannot merge a partial result of type " + given);
        }
        StructType<@Nullable Object[]> partial = partialType(signature).resolve(match);
        List<Parameter> constants = new ArrayList<>();
        for (Parameter declared :
                signature.parameters.subList(signature.firstConstant(), signature.parameters.size())) {
            SqlType type = partial.types().get(stateFields + constants.size());
            constants.add(new Parameter(declared.name, type, declared.nullable));
        }
        PartialReader reader = new PartialReader((StructObjectInspector) inspector, partial.types(), stateFields);
        return new Stage(partial, signature.result.resolve(match), reader.constants(constants), reader);
    }

    private StructType<@Nullable Object[]> partialType(Signature signature) {
        StructType<@Nullable Object[]> partial = SqlTypes.struct();
        Stream.concat(Arrays.stream(stateTypes()), Arrays.stream(constantTypes(signature.constantCount())))
                .forEachOrdered(type -> partial.field("f" + partial.types().size(), type));
        return partial.parts(fields -> fields);
    }

    @Override
    public final GenericUDAFEvaluator.AggregationBuffer getNewAggregationBuffer() throws HiveException {
        AggregateBuffer buffer = new AggregateBuffer();
        buffer.owner = this;
        reset(buffer);
        return buffer;
    }

    @Override
    public final void reset(GenericUDAFEvaluator.AggregationBuffer group) throws HiveException {
        AggregateBuffer buffer = (AggregateBuffer) group;
        buffer.state = null;
        buffer.hasRow = false;
        // Hive's planner asks for a buffer, to size it, from an evaluator that it has not initialised.
        if (stage != null && stage.constants.areLiteral()) {
            try {
                start(buffer, stage.constants.known());
            } catch (Exception e) {
                throw failure(e);
            }
        }
    }

    private void start(AggregateBuffer buffer, @Nullable Object @Nullable [] constants) throws Exception {
        if (buffer.state == null && constants != null) {
            buffer.state = create(constants);
            buffer.constants = constants;
        }
    }

    /** The state of a group, for an aggregate that has no constants. */
    @SuppressWarnings("unchecked")
    protected final @Nullable A state(GenericUDAFEvaluator.AggregationBuffer group) {
        return (A) ((AggregateBuffer) group).state;
    }

    /** The state of a group, or null if a NULL constant rules the row out. */
    protected final @Nullable A state(GenericUDAFEvaluator.AggregationBuffer group, @Nullable Object[] row)
            throws HiveException {
        AggregateBuffer buffer = (AggregateBuffer) group;
        Constants constants = requireNonNull(stage).constants;
        try {
            constants.observe(row);
            if (!buffer.hasRow) {
                constants.confirmLiterals(row);
                buffer.hasRow = true;
            }
            if (buffer.state == null) {
                start(buffer, constants.known());
            }
        } catch (Exception e) {
            throw failure(e);
        }
        return state(group);
    }

    @Override
    public final @Nullable Object terminatePartial(GenericUDAFEvaluator.AggregationBuffer group) throws HiveException {
        A state = state(group);
        if (state == null) {
            return null;
        }
        try {
            @Nullable Object[] saved = save(state);
            @Nullable Object[] constants = requireNonNull(((AggregateBuffer) group).constants);
            @Nullable Object[] fields = Arrays.copyOf(saved, saved.length + constants.length);
            System.arraycopy(constants, 0, fields, saved.length, constants.length);
            return requireNonNull(stage).partial.writer().write(fields);
        } catch (Exception e) {
            throw failure(e);
        }
    }

    @Override
    public final void merge(GenericUDAFEvaluator.AggregationBuffer group, @Nullable Object partial)
            throws HiveException {
        if (partial == null) {
            return;
        }
        PartialReader reader = requireNonNull(requireNonNull(stage).reader, "this mode does not merge");
        @Nullable Object[] fields = reader.fields(partial);
        A state = state(group, fields);
        if (state == null) {
            return;
        }
        try {
            A other = create(requireNonNull(((AggregateBuffer) group).constants));
            restore(other, reader.state(fields));
            combine(state, other);
        } catch (Exception e) {
            throw failure(e);
        }
    }

    /** Gives new objects each time, since a window keeps the result of every row. */
    @Override
    public final @Nullable Object terminate(GenericUDAFEvaluator.AggregationBuffer group) throws HiveException {
        Stage current = requireNonNull(stage);
        try {
            A state = state(group);
            if (state == null && current.reader != null && plannedConstants != null) {
                state = create(plannedConstants.toArray());
            }
            return state == null ? null : current.result.writer().writeOrNull(output(state));
        } catch (Exception e) {
            throw failure(e);
        }
    }

    @Override
    public final @Nullable GenericUDAFEvaluator getWindowingEvaluator(WindowFrameDef frame) {
        return RunningEvaluator.over(this, frame);
    }

    final long sizeOf(AggregateBuffer buffer) {
        A state = state(buffer);
        if (state == null || stage == null) {
            return 0;
        }
        try {
            return stage.partial.sizeOf(save(state));
        } catch (Exception e) {
            throw new IllegalStateException(failure(e));
        }
    }

    protected final HiveException failure(Exception thrown) {
        return Failures.of(name, thrown);
    }

    /** What {@code init} works out. */
    private static final class Stage {
        final SqlType partial;
        final SqlType result;
        final Constants constants;
        final @Nullable PartialReader reader;

        Stage(SqlType partial, SqlType result, Constants constants, @Nullable PartialReader reader) {
            this.partial = partial;
            this.result = result;
            this.constants = constants;
            this.reader = reader;
        }
    }

    /* Generated code would inherit Hive's member classes, which would hide an author's. These stop that, being private. */

    @SuppressWarnings("unused")
    private interface Mode {}

    @SuppressWarnings("unused")
    private interface AggregationBuffer {}

    @SuppressWarnings("unused")
    private interface AbstractAggregationBuffer {}

    @SuppressWarnings("unused")
    private interface AggregationType {}
}
