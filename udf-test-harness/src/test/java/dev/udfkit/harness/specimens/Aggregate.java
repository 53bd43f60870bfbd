package dev.udfkit.harness.specimens;

import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.Mode;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** A resolver that checks the types of its arguments. */
@SuppressWarnings("deprecation") // Spark accepts no other base class.
abstract class Aggregate extends AbstractGenericUDAFResolver {
    private final Supplier<GenericUDAFEvaluator> evaluators;
    private final String[] types;

    Aggregate(Supplier<GenericUDAFEvaluator> evaluators, String... types) {
        this.evaluators = evaluators;
        this.types = types;
    }

    @Override
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] parameters) throws SemanticException {
        Checks.require(
                Arrays.stream(parameters)
                        .map(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo)
                        .toArray(ObjectInspector[]::new),
                types);
        return evaluators.get();
    }

    static boolean readsRows(Mode mode) {
        return mode == Mode.PARTIAL1 || mode == Mode.COMPLETE;
    }

    static boolean writesPartials(Mode mode) {
        return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2;
    }
}
