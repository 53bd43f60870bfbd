package dev.udfkit.harness.report;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/** The catalogue: every kind of finding, with the law that it breaks and its remedy. */
public enum Fault {
    ASSUMED_REPRESENTATION(
            "A value gives the same result whichever objects and inspector carry it.",
            "Read each argument through the inspector that initialize received, or through a converter made from it. Cast inspectors only to their interfaces, and never cast the value."),
    RAW_OBJECT_EQUALITY(
            "Equal values match, whichever objects carry them.",
            "Compare with ObjectInspectorUtils.compare, or convert both sides to one standard form before equals, contains or hashing."),
    RETURN_INSPECTOR_MISMATCH(
            "The declared inspector can read every result.",
            "Return the classes that the result inspector expects. DoubleWritable, ShortWritable and ByteWritable must come from org.apache.hadoop.hive.serde2.io."),
    BACKING_ARRAY_PADDING(
            "Bytes past the length of a Text or BytesWritable do not affect the result.",
            "Use getBytes() only together with getLength(), or call copyBytes()."),
    NULL_VALUE(
            "A NULL or an empty value, at any depth, gives a result or a clear refusal.",
            "Test arguments, elements and fields for null and for emptiness before use. Give a simple UDF boxed or writable parameters."),
    NULL_LITERAL(
            "A bare NULL and a typed NULL constant give a result or a clear argument error.",
            "Allow for the void type, and for a constant inspector whose value is null."),
    UNCHECKED_ARGUMENTS(
            "A wrong count or type of arguments is refused at planning time with an argument error.",
            "Check the count and each category before indexing or casting, and throw UDFArgumentException."),
    NARROW_TYPES(
            "Every type that planning accepts can be evaluated.",
            "Convert through PrimitiveObjectInspectorUtils or ObjectInspectorConverters, or refuse the type in initialize."),
    CONSTANT_ASSUMED(
            "A column and any engine's constant give the same result, or a clear refusal.",
            "Test for the ConstantObjectInspector interface, never a concrete class, and read the argument on each row when it is not constant."),
    CONSTANT_INSPECTOR_RETURNED(
            "The result inspector is constant only if the result is.",
            "Return a standard inspector of the argument's type, and convert or copy the value to match it."),
    INPUT_MUTATED(
            "A function leaves its arguments as it found them.",
            "Copy a list, map or writable before sorting, removing or setting."),
    STATIC_STATE(
            "Instances share no mutable state.", "Move the buffer, formatter or cache to a transient instance field."),
    PLAN_SERIALIZATION(
            "The function survives being written into the plan with Kryo.",
            "Mark the field transient and set it in initialize."),
    STATE_LOST_ON_COPY(
            "A cloned or deserialised copy, initialised again, behaves as the original.",
            "Rebuild every transient field in each initialize, and carry settings over in copyToNewInstance."),
    UNDECLARED_NONDETERMINISM(
            "A function declared deterministic gives equal results for equal arguments.",
            "Declare @UDFType(deterministic = false), with stateful = true if it depends on earlier rows; @ScalarFunction takes the same two."),
    DISPLAY_STRING(
            "getDisplayString names every argument, before and after initialize.",
            "Return getStandardDisplayString(name, children)."),
    DEFAULT_CHARSET(
            "Text is converted to and from bytes as UTF-8 on every JVM.",
            "Pass StandardCharsets.UTF_8, and never use a count of characters as a count of bytes."),
    DEFAULT_ZONE_LOCALE(
            "The JVM's time zone and locale do not affect the result.",
            "Pass an explicit zone and Locale.ROOT, and prefer java.time to the older calendars."),
    DECIMAL_PRECISION(
            "A decimal result fits its declared type, and does not depend on how the arguments' types are described.",
            "Declare a precision and scale that hold every result, round explicitly, and take the scale from the value."),
    MODE_CONFUSION(
            "COMPLETE, PARTIAL1 with FINAL, and the chain through PARTIAL2 agree.",
            "Branch on the mode in init: PARTIAL1 and COMPLETE receive the arguments, PARTIAL2 and FINAL the partial; PARTIAL1 and PARTIAL2 return the partial's inspector."),
    PARTIAL_NOT_PLAIN_DATA(
            "A partial result survives a shuffle.",
            "Return only what the partial's inspector describes, and read it in merge through the inspector that init received."),
    MERGE_ORDER(
            "The result does not depend on how rows are split or in which order partials are merged.",
            "Keep enough in the partial for merge to be associative and commutative, and break ties by value."),
    EMPTY_GROUP(
            "No rows, only NULL rows, and null or empty partials are handled in every mode.",
            "Create the state with the buffer, and return early from merge when the partial is null."),
    GROUP_STATE_LEAK(
            "Groups do not affect each other.", "Keep all running state in the buffer, and clear all of it in reset."),
    INPUT_RETAINED(
            "Nothing keeps an argument or a partial after the call, since the reader overwrites it.",
            "Store ObjectInspectorUtils.copyToStandardObject(value, inspector)."),
    PARAMETER_LOST_IN_MERGE(
            "An option given as an argument reaches the merging stage.",
            "Put the option into the partial result, and read it back in merge."),
    EVALUATOR_NOT_CONSTRUCTIBLE(
            "An evaluator rebuilt from its class behaves as the one that the resolver returned.",
            "Make it a static class with a no-argument constructor. If the resolver passes it settings, implement Serializable."),
    BUFFER_SIZE_ESTIMATE(
            "A buffer's size estimate follows its real size.",
            "Annotate the buffer with @AggregationType(estimable = true), and make estimate() count its contents."),
    TERMINATE_DESTROYS_STATE(
            "terminate leaves the buffer unchanged and returns nothing that later rows change.",
            "Build the result from a copy of the state."),
    UDTF_INITIALIZE_OVERLOAD(
            "Both forms of initialize give the same columns.", "Override initialize(ObjectInspector[]) as well."),
    UDTF_STALE_ROW(
            "The output for one input holds nothing left over from another.",
            "Set every slot of a reused row, and clear a reused collection, for each output."),
    UDTF_ROW_SHAPE(
            "Every forwarded row matches the declared struct.",
            "Forward an Object[] or a List with one value for each column, of the class that its inspector expects."),
    UDTF_CLOSE_OUTPUT(
            "close forwards no rows.",
            "Forward rows from process, or write an aggregate. If output at the end of a task is intended, waive this law."),
    MISSING_DEPENDENCY(
            "Every class and member that the functions reach is in the jar, the engine or the JDK.",
            "Bundle the library, in the version that the code was compiled against."),
    BORROWED_HOST_LIBRARY(
            "The jar does not rely on a library that the engine happens to ship.", "Bundle and relocate the library."),
    HOST_LIBRARY_CLASH("No bundled library is hidden by the engine's own copy.", "Relocate the library when shading."),
    HIVE_API_DRIFT(
            "Every Hive class and member in use exists on each chosen engine.",
            "Compile against the oldest Hive that you deploy on, and use only what all of them have."),
    JAVA_LEVEL(
            "Every class runs on the engine's Java version.",
            "Set maven.compiler.release to the cluster's Java version, and choose dependencies built for it."),
    BAD_REGISTRATION(
            "Each registered name is unique and names a function class that Hive can construct.",
            "Name a public, concrete subclass of a Hive function class with a no-argument constructor."),
    ENGINE_CLASSES_BUNDLED("The jar holds no Hive or Hadoop classes.", "Give hive-exec and Hadoop the provided scope."),
    BAD_RELOCATION(
            "Shading moves no engine type and leaves no reference behind.",
            "Exclude the engine's packages from relocation, and do not refer to Kryo directly."),
    SERVICE_FILES(
            "Each provider in META-INF/services exists and implements its service.",
            "Merge service files with the shade plugin's ServicesResourceTransformer."),
    STALE_SIGNATURE(
            "The jar holds no signature of another jar.",
            "Filter out META-INF/*.SF, *.DSA, *.RSA and *.EC when shading."),
    RESOURCE_LOOKUP(
            "Bundled resources load from the packaged jar, whatever the directory and context class loader.",
            "Open them with YourClass.class.getResourceAsStream."),
    DATETIME_CLASS_CHANGE(
            "The function is bound to neither the Hive 2 nor the Hive 3 date and timestamp classes.",
            "Use an annotated method with LocalDate or LocalDateTime, or read the value as text through PrimitiveObjectInspectorUtils.getString."),
    CONTEXT_UNAVAILABLE(
            "The function works without configure, without a SessionState and without getRequiredFiles.",
            "Set up in initialize, with defaults for what configure would supply. Copy session values into a non-transient field at planning time."),
    MODE_SPECIFIC_BUFFER("One buffer serves every mode.", "Use one buffer class that both iterate and merge can fill."),
    REINITIALIZED_INSTANCE(
            "An instance that is initialised again behaves as a new one.",
            "Assign every field that depends on the arguments in each call of initialize, on every branch."),
    EAGER_ARGUMENTS(
            "The result does not rely on arguments being evaluated lazily.",
            "Do not catch exceptions from DeferredObject.get. Put conditions in SQL's CASE or IF."),
    SIGNATURE_NOT_PORTABLE(
            "Each chosen engine can read the function's signature and base class.",
            "Give collections their element types, extend AbstractGenericUDAFResolver, and use only types that the engine has."),
    EXAMPLE_FAILED("Each documented example gives its documented result.", "Correct the function or the example."),
    NOT_EXERCISED(
            "A function that was never successfully called has not passed.",
            "Give its contract a signature, a sample or a generator that the function accepts, or add an example to its documentation."),
    NOT_CALLED_UNSAFE(
            "Generated input goes only to code that cannot reach a socket, a process or a file write.",
            "If arbitrary arguments can do no harm, say so with allowingSideEffects(); otherwise test it with assertions."),
    HANG("Every call ends.", "Bound the loop, or refuse the input."),
    OUT_OF_MEMORY("Small input needs little memory.", "Bound the allocation, or refuse the input."),
    EXIT_CALLED("A function never stops the JVM.", "Throw an exception.");

    private final String law;
    private final String remedy;

    Fault(String law, String remedy) {
        this.law = law;
        this.remedy = remedy;
    }

    /** Finds a fault by its id, such as {@code null-value}. */
    public static Fault withId(String id) {
        return Arrays.stream(values())
                .filter(fault -> fault.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown fault id '" + id + "'; the ids are "
                        + Arrays.stream(values()).map(Fault::id).collect(joining(", "))));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String law() {
        return law;
    }

    public String remedy() {
        return remedy;
    }
}
