package dev.udfkit.benchmarks.groups;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableDoubleObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import dev.udfkit.benchmarks.functions.AreaUdf;
import dev.udfkit.benchmarks.functions.ArrayTotalUdf;
import dev.udfkit.benchmarks.functions.AverageUdaf;
import dev.udfkit.benchmarks.functions.CountOfUdf;
import dev.udfkit.benchmarks.functions.CountToUdtf;
import dev.udfkit.benchmarks.functions.DomainOfUdf;
import dev.udfkit.benchmarks.functions.HandWritten;
import dev.udfkit.benchmarks.functions.HandWrittenAverage;
import dev.udfkit.benchmarks.functions.HandWrittenCountTo;
import dev.udfkit.benchmarks.functions.ListTotalUdf;
import dev.udfkit.benchmarks.functions.MapTotalUdf;
import dev.udfkit.benchmarks.functions.TotalLengthUdf;
import dev.udfkit.benchmarks.functions.WeightedUdf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The JMH benchmark of {@link RowMode}: one function, called on varied rows of writables, as Hive's operators call it. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class RowCalls {
    private static final int ROWS = 1024;

    public enum Kind {
        NUMBERS("scalar of two numbers", true),
        STRING("scalar of a string", false),
        ARRAY("scalar of an array of 16", true),
        LIST("scalar of a `List<Long>` of 16", false),
        WORDS("scalar of a `List<String>` of 16", false),
        MAP("scalar of a map of 16", false),
        LOOKUP("look-up of a literal in a map of 16", false),
        STRUCT("scalar of a struct", false),
        AGGREGATE("aggregate", true),
        TABLE("table function, 4 rows out", false);

        final String label;
        final boolean primitive;

        Kind(String label, boolean primitive) {
            this.label = label;
            this.primitive = primitive;
        }
    }

    /** A function that is ready for its rows. */
    private interface Call {
        void on(int row) throws HiveException;
    }

    @Param
    public Kind kind;

    @Param({"true", "false"})
    public boolean generated;

    private Call call;
    private ObjectInspector resultInspector;
    private Consumer<@Nullable Object> results;

    /** Gives the group's result after an aggregate's last row. */
    private Call finish = row -> {};

    @Setup
    public void setUp(Blackhole blackhole) throws HiveException {
        results = blackhole::consume;
        call = prepare();
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public void rows() throws HiveException {
        for (int row = 0; row < ROWS; row++) {
            oneRow(row);
        }
        finish.on(ROWS);
    }

    /** Hive reaches a function through virtual calls, so nothing is hoisted out of its loop over rows. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private void oneRow(int row) throws HiveException {
        call.on(row);
    }

    /** All that one contestant returns, as plain values. */
    static List<@Nullable Object> answers(Kind kind, boolean generated) throws HiveException {
        List<@Nullable Object> answers = new ArrayList<>();
        RowCalls calls = new RowCalls();
        calls.kind = kind;
        calls.generated = generated;
        calls.results = result -> answers.add(ObjectInspectorUtils.copyToStandardObject(
                result, calls.resultInspector, ObjectInspectorCopyOption.JAVA));
        calls.call = calls.prepare();
        calls.rows();
        return answers;
    }

    private Call prepare() throws HiveException {
        ObjectInspector number = writableLongObjectInspector;
        ObjectInspector map =
                ObjectInspectorFactory.getStandardMapObjectInspector(writableStringObjectInspector, number);
        return switch (kind) {
            case NUMBERS ->
                scalar(
                        generated ? new WeightedUdf() : new HandWritten.Weighted(),
                        row -> List.of(new LongWritable(row * 31L), new LongWritable(row + 1000)),
                        number,
                        number);
            case STRING ->
                scalar(
                        generated ? new DomainOfUdf() : new HandWritten.DomainOf(),
                        row -> List.of(new Text("user" + row + "@host" + row % 97 + ".example.com")),
                        writableStringObjectInspector);
            case ARRAY ->
                scalar(
                        generated ? new ArrayTotalUdf() : new HandWritten.ArrayTotal(),
                        row -> List.of(numbers(row, 16)),
                        ObjectInspectorFactory.getStandardListObjectInspector(number));
            case LIST ->
                scalar(
                        generated ? new ListTotalUdf() : new HandWritten.ArrayTotal(),
                        row -> List.of(numbers(row, 16)),
                        ObjectInspectorFactory.getStandardListObjectInspector(number));
            case WORDS ->
                scalar(
                        generated ? new TotalLengthUdf() : new HandWritten.TotalLength(),
                        row -> List.of(new ArrayList<>(counts(row).keySet())),
                        ObjectInspectorFactory.getStandardListObjectInspector(writableStringObjectInspector));
            case MAP ->
                scalar(generated ? new MapTotalUdf() : new HandWritten.MapTotal(), row -> List.of(counts(row)), map);
            case LOOKUP -> {
                Text key = new Text("word20");
                yield scalar(
                        generated ? new CountOfUdf() : new HandWritten.CountOf(),
                        row -> List.of(counts(row), key),
                        map,
                        PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
                                TypeInfoFactory.stringTypeInfo, key));
            }
            case STRUCT ->
                scalar(
                        generated ? new AreaUdf() : new HandWritten.Area(),
                        row -> List.of(numbers(row, 2)),
                        ObjectInspectorFactory.getStandardStructObjectInspector(
                                List.of("width", "height"), List.of(number, number)));
            case AGGREGATE -> aggregate();
            case TABLE -> table(generated ? new CountToUdtf() : new HandWrittenCountTo());
        };
    }

    private static List<LongWritable> numbers(int row, int count) {
        return new ArrayList<>(LongStream.range(0, count)
                .mapToObj(i -> new LongWritable(row * 1000L + i))
                .toList());
    }

    private static Map<Text, LongWritable> counts(int row) {
        Map<Text, LongWritable> counts = new LinkedHashMap<>();
        numbers(row, 16).forEach(count -> counts.put(new Text("word" + (row % 24 + counts.size())), count));
        return counts;
    }

    private Call scalar(GenericUDF function, IntFunction<List<?>> values, ObjectInspector... inspectors)
            throws HiveException {
        resultInspector = function.initialize(inspectors);
        DeferredObject[][] rows = new DeferredObject[ROWS][];
        Arrays.setAll(
                rows,
                row -> values.apply(row).stream().map(DeferredJavaObject::new).toArray(DeferredObject[]::new));
        return row -> results.accept(function.evaluate(rows[row]));
    }

    @SuppressWarnings("deprecation") // Hive's API names a deprecated type of buffer.
    private Call aggregate() throws HiveException {
        ObjectInspector[] inspectors = {writableDoubleObjectInspector};
        GenericUDAFEvaluator evaluator = generated
                ? new AverageUdaf().getEvaluator(new SimpleGenericUDAFParameterInfo(inspectors, false, false, false))
                : new HandWrittenAverage();
        resultInspector = evaluator.init(GenericUDAFEvaluator.Mode.COMPLETE, inspectors);
        GenericUDAFEvaluator.AggregationBuffer buffer = evaluator.getNewAggregationBuffer();
        Object[][] rows = new Object[ROWS][];
        Arrays.setAll(rows, row -> new Object[] {new DoubleWritable(row / 4.0)});
        finish = row -> results.accept(evaluator.evaluate(buffer));
        return row -> evaluator.aggregate(buffer, rows[row]);
    }

    private Call table(GenericUDTF function) throws HiveException {
        resultInspector = function.initialize(ObjectInspectorFactory.getStandardStructObjectInspector(
                List.of("n"), List.of(writableLongObjectInspector)));
        function.setCollector(results::accept);
        Object[][] rows = new Object[ROWS][];
        Arrays.setAll(rows, row -> new Object[] {new LongWritable(3 + row % 3)});
        return row -> function.process(rows[row]);
    }
}
