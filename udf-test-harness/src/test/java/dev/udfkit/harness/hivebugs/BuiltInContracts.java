package dev.udfkit.harness.hivebugs;

import dev.udfkit.engine.internals.Embedding;
import dev.udfkit.harness.FunctionContract;
import dev.udfkit.harness.call.Subject;
import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Finding;
import dev.udfkit.harness.value.HiveTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.SettableUDF;
import org.apache.hadoop.util.ReflectionUtils;

/** Runs the contract of every built-in. Each line of its file has a fault's id, a function and the evidence, with tabs between. */
final class BuiltInContracts {
    /** The planner gives a cast its target, which is no argument. */
    private static final Map<String, String> CAST_TARGETS = Map.of(
            "char", "char(5)",
            "varchar", "varchar(5)",
            "decimal", "decimal(12,3)",
            "timestamp with local time zone", "timestamp with local time zone",
            "toarray", "array<string>",
            "tomap", "map<string,string>",
            "tostruct", "struct<a:int,b:string>");

    private BuiltInContracts() {}

    public static void main(String[] arguments) throws IOException, SemanticException {
        List<String> lines = new ArrayList<>();
        builtIns().forEach((function, name) -> {
            for (Finding finding : contract(function, name)
                    .engines(Engine.HIVE_4_1)
                    .callTimeout(Duration.ofSeconds(60))
                    .report()
                    .failures()) {
                lines.add(finding.fault().id() + "\t" + name + "\t"
                        + finding.describe().replaceAll("\\s+", " "));
            }
        });
        Files.write(Path.of(arguments[0]), lines);
    }

    private static FunctionContract contract(Class<?> function, String name) {
        String target = CAST_TARGETS.get(name);
        return target == null
                ? FunctionContract.of(function)
                : FunctionContract.of(() -> {
                    SettableUDF cast = (SettableUDF) ReflectionUtils.newInstance(function, null);
                    try {
                        cast.setTypeInfo(HiveTypes.parse(target));
                    } catch (UDFArgumentException e) {
                        throw new IllegalArgumentException(e);
                    }
                    return cast;
                });
    }

    /** Each class, under the first of its names. */
    private static Map<Class<?>, String> builtIns() throws SemanticException {
        Embedding.prepare();
        Map<Class<?>, String> functions = new LinkedHashMap<>();
        for (String name : new TreeSet<>(FunctionRegistry.getFunctionNames())) {
            Class<?> function = FunctionRegistry.getFunctionInfo(name).getFunctionClass();
            if (function != null && Subject.kindOf(function).isPresent()) {
                functions.putIfAbsent(function, name);
            }
        }
        return functions;
    }
}
