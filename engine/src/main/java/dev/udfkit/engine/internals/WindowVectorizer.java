package dev.udfkit.engine.internals;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.OperatorFactory;
import org.apache.hadoop.hive.ql.exec.OperatorUtils;
import org.apache.hadoop.hive.ql.exec.PTFOperator;
import org.apache.hadoop.hive.ql.exec.RowSchema;
import org.apache.hadoop.hive.ql.exec.SelectOperator;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.mr.ExecDriver;
import org.apache.hadoop.hive.ql.optimizer.physical.PhysicalContext;
import org.apache.hadoop.hive.ql.optimizer.physical.Vectorizer;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.plan.ExplainWork;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.SelectDesc;

/**
 * Hive has two window operators, which differ in some answers. Only Tez's planner asks for the vectorized one. For a
 * session that turns it on, this asks Hive's own vectorizer, which decides as it does there.
 */
public final class WindowVectorizer {
    private WindowVectorizer() {}

    public static void apply(List<Task<?>> roots, HiveConf conf) throws SemanticException {
        if (!conf.getBoolVar(HiveConf.ConfVars.HIVE_VECTORIZATION_PTF_ENABLED)) {
            return;
        }
        for (Task<?> root : roots) {
            if (root.getWork() instanceof ExplainWork explained && explained.getRootTasks() != null) {
                apply(explained.getRootTasks(), conf);
            }
        }
        for (ExecDriver stage : Utilities.getMRTasks(roots)) {
            ReduceWork reduces = stage.getWork().getReduceWork();
            if (reduces != null && isCandidate(reduces)) {
                vectorize(reduces, conf);
            }
        }
    }

    private static boolean isCandidate(ReduceWork reduces) {
        return reduces.getVectorizationExamined()
                && reduces.getReduceVectorizationEnabled()
                && !reduces.getVectorMode()
                && !OperatorUtils.findOperators(reduces.getReducer(), PTFOperator.class)
                        .isEmpty();
    }

    private static void vectorize(ReduceWork reduces, HiveConf conf) throws SemanticException {
        OperatorUtils.findOperators(reduces.getReducer(), PTFOperator.class).forEach(WindowVectorizer::describeOutput);
        Vectorizer vectorizer = new Vectorizer();
        // With no stage to visit, it only reads its settings.
        vectorizer.resolve(new PhysicalContext(conf, null, new Context(conf), List.of(), null));
        Reach.set(Reach.field(Vectorizer.class, "currentBaseWork"), vectorizer, reduces);
        // EXPLAIN VECTORIZATION goes by this to tell whether a reducer could be vectorized.
        reduces.setVectorReduceEngine("tez");
        Class<?> dispatcher = Reach.type(Vectorizer.class.getName() + "$VectorizationDispatcher");
        Reach.attempt(() -> {
            Constructor<?> constructor = dispatcher.getDeclaredConstructor(Vectorizer.class);
            constructor.setAccessible(true);
            Reach.method(dispatcher, "convertReduceWork", ReduceWork.class)
                    .invoke(constructor.newInstance(vectorizer), reduces);
            return reduces;
        });
    }

    /**
     * The vectorized operator passes on the inspector of its input. On Tez a shuffle follows it, which ignores that. Here
     * a file does, so a projection must name the columns.
     */
    private static void describeOutput(PTFOperator window) {
        List<Operator<?>> children = window.getChildOperators();
        if (children.stream().allMatch(SelectOperator.class::isInstance)) {
            return;
        }
        RowSchema schema = window.getSchema();
        List<ExprNodeDesc> columns = schema.getSignature().stream()
                .<ExprNodeDesc>map(ExprNodeColumnDesc::new)
                .collect(Collectors.toCollection(ArrayList::new));
        window.setChildOperators(new ArrayList<>());
        Operator<SelectDesc> projection = OperatorFactory.getAndMakeChild(
                new SelectDesc(columns, schema.getColumnNames()), new RowSchema(schema), window);
        projection.setChildOperators(children);
        children.forEach(child -> child.replaceParent(window, projection));
    }
}
