package dev.udfkit.harness.hivebugs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTFStack;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.JavaStringObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/** The bugs in docs/hive-bugs.md that no query shows, as direct calls of Hive's classes. */
final class HiveBugsInJava {
    private static final Argument TEXT = column("");
    private static final Argument POINT = column("POINT (1 2)");

    private record Argument(ObjectInspector inspector, Object value) {}

    private HiveBugsInJava() {}

    static Object reproduce(String name) throws HiveException, IOException {
        if (name.equals("stack")) {
            return stack();
        }
        GenericUDF f = function(name);
        return switch (name) {
            case "add_months" -> call(planned(f, TEXT, constant(1)), column("2000-01-01"), column(0));
            case "next_day" -> call(planned(f, TEXT, constant("TU")), column("2000-01-01"), column("SU"));
            case "encode" -> call(planned(f, TEXT, constant("UTF-16BE")), column("a"), column("UTF-8"));
            case "decode" ->
                call(planned(f, bytes(""), constant("UTF-16BE")), bytes("ab"), column("UTF-8"))
                        .toString()
                        .length();
            case "instr" -> call(planned(f, TEXT, TEXT, constant(2)), column("aa"), column("a"), column(1));
            case "likeany" ->
                call(planned(f, TEXT, constant(writableStringObjectInspector, null)), column("a"), column("a"));
            case "regexp" -> call(planned(f, TEXT, constant("a")), column("a"), column("b"));
            case "substring_index" ->
                call(planned(f, TEXT, constant("."), column(1)), column("a,b"), column(","), column(1));
            case "sha2" -> call(planned(f, TEXT, constant(256)), column("a"), constant(2)) == null;
            case "st_bin" -> {
                call(f, column(1), POINT);
                yield call(f, constant(100), POINT).equals(call(function(name), constant(100), POINT));
            }
            case "concat_ws" ->
                call(f, column(","), charArrays("text")).toString().contains("text");
            case "!" -> call(f, TEXT);
            case "and", "or" -> call(f, TEXT, TEXT);
            case "logged_in_user" -> {
                SessionState.detachSession();
                yield call(f);
            }
            case "internal_interval" -> f.getDisplayString(new String[] {"1", "x"});
            case "in_file" -> {
                Path file = Files.writeString(Files.createTempFile("pound", ".txt"), "\u00a3");
                Object found = call(f, column("\u00a3"), constant(file.toString()));
                Files.delete(file);
                yield found;
            }
            case "lcase", "ucase" -> {
                planned(f, TEXT);
                Locale usual = Locale.getDefault();
                Locale.setDefault(Locale.forLanguageTag("tr"));
                Object changed = call(f, column("Ii"));
                Locale.setDefault(usual);
                yield changed.toString().matches("\\p{ASCII}*");
            }
            case "sentences" ->
                ((List<?>) ((List<?>) call(f, column("\u0e20\u0e32\u0e29\u0e32\u0e44\u0e17\u0e22"))).get(0)).size();
            default -> throw new AssertionError("there is no reproduction for " + name);
        };
    }

    @SuppressWarnings("deprecation") // The only form that stack overrides.
    private static Object stack() throws HiveException {
        GenericUDTFStack stack = new GenericUDTFStack();
        stack.initialize(new ObjectInspector[] {constant(1).inspector, javaIntObjectInspector});
        stack.initialize(new ObjectInspector[] {constant(1).inspector, writableIntObjectInspector});
        stack.setCollector(row -> {});
        stack.process(new Object[] {new IntWritable(1), new IntWritable(7)});
        return "a row";
    }

    private static GenericUDF function(String name) throws HiveException {
        return FunctionRegistry.getFunctionInfo(name).getGenericUDF();
    }

    private static GenericUDF planned(GenericUDF function, Argument... arguments) throws HiveException {
        function.initialize(Arrays.stream(arguments).map(Argument::inspector).toArray(ObjectInspector[]::new));
        return function;
    }

    private static Object call(GenericUDF function, Argument... arguments) throws HiveException {
        return planned(function, arguments)
                .evaluate(Arrays.stream(arguments)
                        .map(argument -> new DeferredJavaObject(argument.value))
                        .toArray(DeferredJavaObject[]::new));
    }

    private static Argument column(Object value) {
        return value instanceof Integer number
                ? new Argument(writableIntObjectInspector, new IntWritable(number))
                : new Argument(writableStringObjectInspector, new Text(value.toString()));
    }

    private static Argument bytes(String text) {
        return new Argument(
                PrimitiveObjectInspectorFactory.writableBinaryObjectInspector, new BytesWritable(text.getBytes(UTF_8)));
    }

    private static Argument constant(Object value) {
        return constant(column(value).inspector, column(value).value);
    }

    private static Argument constant(ObjectInspector type, Object writable) {
        return new Argument(ObjectInspectorUtils.getConstantObjectInspector(type, writable), writable);
    }

    private static Argument charArrays(String element) {
        ObjectInspector chars = new JavaStringObjectInspector() {
            @Override
            public String getPrimitiveJavaObject(Object value) {
                return new String((char[]) value);
            }

            @Override
            public Text getPrimitiveWritableObject(Object value) {
                return new Text(getPrimitiveJavaObject(value));
            }
        };
        return new Argument(
                ObjectInspectorFactory.getStandardListObjectInspector(chars), List.of(element.toCharArray()));
    }
}
