package dev.udfkit.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.runtime.PlainValues;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.ql.udf.generic.SimpleGenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.JavaConstantIntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.JavaConstantStringObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.io.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Calls generated classes directly, in the ways that hosts other than the bundled engine do. */
@ExtendWith(Fixtures.Resolver.class)
@SuppressWarnings("deprecation") // Hive deprecates types that every aggregate uses.
class LifecycleTest {
    private static final ObjectInspector STRING = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    private static final ObjectInspector INT = PrimitiveObjectInspectorFactory.javaIntObjectInspector;

    private final Fixtures fixtures;

    LifecycleTest(Fixtures fixtures) {
        this.fixtures = fixtures;
    }

    private static ObjectInspector literal(TypeInfo type, Object value) {
        return ObjectInspectorUtils.getConstantObjectInspector(
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type), PlainValues.write(type, value));
    }

    @SuppressWarnings("unchecked")
    private static <T> T javaCopy(T original) {
        return (T) SerializationUtils.clone((Serializable) original);
    }

    private static Object call(GenericUDF function, Object... values) throws HiveException {
        return function.evaluate(
                Stream.of(values).map(GenericUDF.DeferredJavaObject::new).toArray(GenericUDF.DeferredObject[]::new));
    }

    @Test
    void survivesSerialisationAndASecondInitialize() throws Exception {
        GenericUDF function = fixtures.create("MatchesUdf", GenericUDF.class);
        function.initialize(new ObjectInspector[] {STRING, literal(TypeInfoFactory.stringTypeInfo, "a")});
        assertThat(call(function, "a", new Text("a"))).hasToString("true");

        var kryo = SerializationUtilities.borrowKryo();
        Output bytes = new Output(1024);
        GenericUDF copied;
        try {
            kryo.setClassLoader(function.getClass().getClassLoader());
            kryo.writeClassAndObject(bytes, function);
            copied = (GenericUDF) kryo.readClassAndObject(new Input(bytes.toBytes()));
        } finally {
            SerializationUtilities.releaseKryo(kryo);
        }
        for (GenericUDF again : List.of(copied, javaCopy(function), function)) {
            again.initialize(new ObjectInspector[] {STRING, STRING});
            assertThat(call(again, "a", "b")).hasToString("false");
            again.close();
        }
    }

    @Test
    void readsLiteralsThatComeWithJavaInspectors() throws Exception {
        GenericUDF function = fixtures.create("MatchesUdf", GenericUDF.class);
        function.initialize(new ObjectInspector[] {
            STRING, new JavaConstantStringObjectInspector("a"), new JavaConstantIntObjectInspector(2)
        });

        assertThat(call(function, "A", "a", 2)).hasToString("true");
    }

    @Test
    void namesTheFunctionKeepsTheCauseAndQuotesNoValue() throws Exception {
        GenericUDF throwing = fixtures.create("ParseIntUdf", GenericUDF.class);
        throwing.initialize(new ObjectInspector[] {STRING});
        assertThatThrownBy(() -> call(throwing, "secret"))
                .isInstanceOf(HiveException.class)
                .hasMessage("parse_int threw java.lang.NumberFormatException")
                .hasCauseInstanceOf(NumberFormatException.class);

        for (String name : List.of("EchoDateUdf", "EchoDoubleUdf", "EchoColorUdf", "EchoCharUdf")) {
            GenericUDF converting = fixtures.create(name, GenericUDF.class);
            converting.initialize(new ObjectInspector[] {STRING});
            assertThatThrownBy(() -> call(converting, "secret"))
                    .hasMessageContaining("argument 'x'")
                    .rootCause()
                    .hasMessageNotContaining("secret");
        }
    }

    @Test
    void aBufferCrossesModesAndAMergingStageNeedsOnlyThePartialResult() throws Exception {
        ObjectInspector[] arguments = {STRING, INT};
        GenericUDAFEvaluator rows = topK(arguments);
        ObjectInspector partial = rows.init(Mode.PARTIAL1, arguments);
        GenericUDAFEvaluator merging = rows.getClass().getConstructor().newInstance();
        ObjectInspector result = merging.init(Mode.FINAL, new ObjectInspector[] {partial});

        var first = rows.getNewAggregationBuffer();
        var second = rows.getNewAggregationBuffer();
        for (String word : List.of("a", "c", "e")) {
            rows.iterate(first, new Object[] {word, 3});
            rows.iterate(second, new Object[] {word + word, 3});
        }
        merging.merge(first, rows.terminatePartial(second));
        merging.merge(first, rows.terminatePartial(rows.getNewAggregationBuffer()));

        assertThat(PlainValues.read(result, merging.terminate(first))).isEqualTo(List.of("ee", "e", "cc"));
    }

    @Test
    void aFinalStageWithNoPartialResultsKnowsLiteralConstants() throws Exception {
        ObjectInspector[] arguments = {STRING, literal(TypeInfoFactory.intTypeInfo, 3)};
        GenericUDAFEvaluator planned = topK(arguments);
        ObjectInspector partial = planned.init(Mode.PARTIAL1, arguments);
        GenericUDAFEvaluator shipped = javaCopy(planned);
        ObjectInspector result = shipped.init(Mode.FINAL, new ObjectInspector[] {partial});

        assertThat(PlainValues.read(result, shipped.terminate(shipped.getNewAggregationBuffer())))
                .isEqualTo(List.of());
    }

    @Test
    void refusesRowsThatContradictALiteralConstant() throws Exception {
        ObjectInspector[] arguments = {STRING, literal(TypeInfoFactory.intTypeInfo, 3)};
        GenericUDAFEvaluator evaluator = topK(arguments);
        evaluator.init(Mode.PARTIAL1, arguments);
        evaluator.iterate(evaluator.getNewAggregationBuffer(), new Object[] {"a", new IntWritable(3)});

        assertThatThrownBy(() ->
                        evaluator.iterate(evaluator.getNewAggregationBuffer(), new Object[] {"a", new IntWritable(1)}))
                .hasMessageContaining("argument 'k' differs from the literal");
    }

    @Test
    void anEvaluatorHasNoTypeVariableForOldKryoToSeek() throws Exception {
        assertThat(topK(new ObjectInspector[] {STRING, INT}).getClass().getTypeParameters())
                .isEmpty();
    }

    @Test
    void theSizeEstimateGrowsWithTheState() throws Exception {
        ObjectInspector[] arguments = {STRING, INT};
        GenericUDAFEvaluator evaluator = topK(arguments);
        assertThat(GenericUDAFEvaluator.isEstimable(evaluator.getNewAggregationBuffer()))
                .isTrue();
        evaluator.init(Mode.PARTIAL1, arguments);
        var buffer = (GenericUDAFEvaluator.AbstractAggregationBuffer) evaluator.getNewAggregationBuffer();
        for (int i = 0; i < 1000; i++) {
            evaluator.iterate(buffer, new Object[] {"x".repeat(500), 1000});
        }

        assertThat(buffer.estimate()).isBetween(500_000, 1_200_000);
    }

    private GenericUDAFEvaluator topK(ObjectInspector[] arguments) throws Exception {
        return fixtures.create("TopKUdaf", AbstractGenericUDAFResolver.class)
                .getEvaluator(new SimpleGenericUDAFParameterInfo(arguments, false, false, false));
    }

    @Test
    void aTableFunctionAnswersBothFormsOfInitialize() throws Exception {
        GenericUDTF function = fixtures.create("TokensUdtf", GenericUDTF.class);

        assertThat(List.of(
                        function.initialize(new ObjectInspector[] {STRING}),
                        function.initialize(ObjectInspectorFactory.getStandardStructObjectInspector(
                                List.of("s"), List.of(STRING)))))
                .extracting(ObjectInspector::getTypeName)
                .containsOnly("struct<position:int,word:string>");
    }
}
