package dev.udfkit.engine.internals;

import java.util.List;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.jdbc.JavaTypeFactoryImpl;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.tools.FrameworkConfig;
import org.apache.calcite.tools.Frameworks;

/**
 * For each query Calcite opens a JDBC connection to itself and fills a planner with its default rules. Hive uses neither:
 * it keeps the empty catalog, and makes a planner of its own.
 */
public final class CalciteSetUp {
    private CalciteSetUp() {}

    static void install() {
        Redirects.methods(
                "org.apache.calcite.tools.Frameworks",
                (name, descriptor) -> name.equals("withPlanner") && descriptor.contains("FrameworkConfig"),
                CalciteSetUp.class);
    }

    public static <R> R withPlanner(Frameworks.PlannerAction<R> action, FrameworkConfig config) {
        JavaTypeFactoryImpl types = new JavaTypeFactoryImpl(config.getTypeSystem());
        CalciteSchema root = CalciteSchema.createRootSchema(false);
        return action.apply(
                RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), new RexBuilder(types)),
                new CalciteCatalogReader(root, List.of(), types, CalciteConnectionConfig.DEFAULT),
                root.plus());
    }
}
