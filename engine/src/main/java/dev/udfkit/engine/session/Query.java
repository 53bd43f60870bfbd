package dev.udfkit.engine.session;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.ListResult;
import dev.udfkit.engine.Row;
import dev.udfkit.engine.errors.Causes;
import dev.udfkit.engine.errors.FunctionFailure;
import dev.udfkit.engine.exec.Execution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.ql.Driver;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.exec.FetchTask;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.log.PerfLogger;
import org.apache.hadoop.hive.ql.plan.HiveOperation;
import org.apache.hadoop.hive.ql.reexec.ReCompileException;
import org.apache.hadoop.hive.ql.session.SessionState;

/** A statement that goes through Hive's driver. Used only on the session's thread. */
final class Query implements AutoCloseable {
    private static final int ROWS_PER_FETCH = 64;
    private static final int ROWS_PER_BATCH = 1024;
    private static final int CHARACTERS_PER_BATCH = 1 << 20;

    private final Execution execution;
    private final Driver driver;
    private List<Column> columns = List.of();
    private boolean hasMapJoin;
    private long fetchNanoseconds;
    private boolean finished;

    private Query(HiveConf conf, Map<String, String> overlay, Execution execution) {
        this.execution = execution;
        this.driver = new Driver(new QueryState.Builder()
                .withHiveConf(conf)
                .withConfOverlay(overlay)
                .withGenerateNewQueryId(true)
                .build());
    }

    /** Runs every stage, with a plainer plan if the first cannot be made or does not fit in memory. */
    static Query run(String sql, HiveConf conf, Execution execution) throws Exception {
        Map<String, String> overlay = new HashMap<>();
        while (true) {
            Query query = new Query(conf, overlay, execution);
            try {
                query.compile(sql);
                SharedFolders shared = new SharedFolders(query.driver.getPlan());
                if (shared.exist()) {
                    if (overlay.put(ConfVars.HIVE_CONVERT_JOIN.varname, "false") == null) {
                        query.close();
                        continue;
                    }
                    shared.separate(query.driver.getPlan(), query.driver.getContext());
                }
                query.execute();
                return query;
            } catch (Exception | Error failure) {
                query.close();
                String culprit = null;
                if (failure.getCause() instanceof ReCompileException) {
                    culprit = ConfVars.HIVE_CBO_ENABLED.varname;
                } else if (query.hasMapJoin && Causes.ranOutOfMemory(failure)) {
                    culprit = ConfVars.HIVE_CONVERT_JOIN.varname;
                }
                if (culprit == null || overlay.put(culprit, "false") != null) {
                    throw failure;
                }
            }
        }
    }

    static void compileOnly(String sql, HiveConf conf, Execution execution) throws Exception {
        try (Query query = new Query(conf, Map.of(), execution)) {
            execution.interruptibly(() -> query.driver.compileAndRespond(sql));
        }
    }

    private void compile(String sql) throws Exception {
        long start = System.nanoTime();
        execution.interruptibly(() -> driver.compileAndRespond(sql));
        long total = System.nanoTime() - start;
        long parsing = marked(PerfLogger.PARSE);
        long optimising = marked(PerfLogger.GENERATE_LOGICAL_PLAN)
                - marked(PerfLogger.PLAN_GENERATION)
                + marked(PerfLogger.LOGICAL_OPTIMIZATION)
                + marked(PerfLogger.PHYSICAL_OPTIMIZATION);
        execution.addPhase("parse", parsing);
        execution.addPhase("analyse", Math.max(0, total - parsing - optimising));
        execution.addPhase("optimise", Math.max(0, optimising));
    }

    /** The nanoseconds between two of Hive's own marks, which it takes to the millisecond. */
    private static long marked(String name) {
        return TimeUnit.MILLISECONDS.toNanos(SessionState.getPerfLogger().getDuration(name));
    }

    private void execute() throws Exception {
        QueryPlan plan = driver.getPlan();
        hasMapJoin = Utilities.getMRTasks(plan.getRootTasks()).stream()
                .anyMatch(stage -> stage.getWork().getMapWork().getMapRedLocalWork() != null);
        Writes writes = new Writes(driver.getConf());
        writes.check(plan);
        execution.checkAfterEachStage(writes::checkStaged);
        boolean returnsRows = plan.isExplain() || (plan.getFetchTask() != null && !plan.isPrepareQuery());
        if (Writes.isDrop(plan)) {
            execution.markAsDrop();
        }
        if (plan.getOperation() == HiveOperation.CREATEFUNCTION) {
            // It runs the class's initialiser, which may never return.
            execution.interruptibly(driver::run);
        } else {
            driver.run();
        }
        // A drop leaves protected files behind and succeeds. Any other refusal that Hive swallowed is a failure.
        if (!execution.isDrop() && execution.refusal().isPresent()) {
            throw execution.refusal().get();
        }
        finished = !returnsRows;
        if (returnsRows) {
            columns = driver.getSchema().getFieldSchemas().stream()
                    .map(field -> new Column(field.getName(), field.getType()))
                    .toList();
        }
    }

    List<Column> columns() {
        return columns;
    }

    /** The next rows. After the last, or a failure, the query closes itself. */
    Batch nextBatch() throws ExecutionException {
        long start = System.nanoTime();
        try {
            List<Row> rows = finished ? List.of() : execution.interruptibly(this::readBatch);
            return new Batch(rows, finished);
        } catch (Exception | Error failure) {
            finished = true;
            FetchTask task = driver.getFetchTask();
            List<Operator<?>> operators =
                    task == null ? List.of() : List.of(task.getWork().getSource());
            throw new ExecutionException(FunctionFailure.from(failure, operators, null));
        } finally {
            fetchNanoseconds += System.nanoTime() - start;
            if (finished) {
                if (!columns.isEmpty()) {
                    execution.addPhase("fetch", fetchNanoseconds);
                }
                close();
            }
        }
    }

    private List<Row> readBatch() throws IOException {
        List<Row> rows = new ArrayList<>();
        List<Object> fetched = new ArrayList<>();
        long characters = 0;
        driver.setMaxRows(ROWS_PER_FETCH);
        while (!finished && rows.size() < ROWS_PER_BATCH && characters < CHARACTERS_PER_BATCH) {
            fetched.clear();
            finished = !driver.getResults(fetched);
            for (Object item : fetched) {
                Row row = item instanceof Row typed
                        ? typed
                        : new ListResult.TextRow(Collections.singletonList(item.toString()));
                rows.add(row);
                for (String cell : row.cells()) {
                    characters += cell == null ? 0 : cell.length();
                }
            }
        }
        return rows;
    }

    @Override
    public void close() {
        driver.close();
    }
}
