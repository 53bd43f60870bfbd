package dev.udfkit.engine.internals;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.apache.calcite.rel.rules.CoreRules;
import org.apache.calcite.tools.Frameworks;
import org.apache.hadoop.hive.ql.optimizer.calcite.HiveDefaultRelMetadataProvider;
import org.apache.hadoop.hive.ql.parse.HiveLexer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.log4j.helpers.LogLog;
import org.jspecify.annotations.Nullable;

/** Makes Hive's JVM-wide state fit for many engines at once. */
public final class Embedding {
    private static @Nullable CompletableFuture<Void> optimizer;

    private Embedding() {}

    /** Call before any other use of Hive by an engine. */
    public static synchronized void prepare() {
        if (optimizer != null) {
            return;
        }
        JdkAccess.open();
        // Starting is nearly all loading of classes. The parser's and Calcite's have no initialiser in common with the
        // rest, so they can load at the same time with no risk of deadlock.
        optimizer = CompletableFuture.runAsync(Embedding::loadOptimizer, Embedding::startThread);
        CompletableFuture<Void> unusedParser =
                CompletableFuture.runAsync(Embedding::loadParser, Embedding::startThread);
        WithoutHadoopDefaults.initialise(Embedding::install);
    }

    private static void install() {
        // Log4j 1 would complain that it has no configuration as soon as a function logs.
        LogLog.setQuietMode(true);
        SetsidProbe.install();
        Descriptions.install();
        DdlClasses.install();
        TemporaryPartitions.install();
        EncryptionZones.install();
        InterimFolders.install();
        InputFolders.install();
        ClassCaches.install();
        LocalLogin.install();
        KryoPool.install();
        ThreadPlans.install();
        PermanentFunctions.install();
    }

    /** Call before a statement is analysed. */
    public static void awaitOptimizer() {
        Objects.requireNonNull(optimizer).join();
    }

    private static void startThread(Runnable body) {
        Thread thread = new Thread(body, "udfkit-start");
        thread.setDaemon(true);
        thread.setContextClassLoader(Embedding.class.getClassLoader());
        thread.start();
    }

    private static void loadParser() {
        new HiveParser(null).getGrammarFileName();
        new HiveLexer().getGrammarFileName();
    }

    private static void loadOptimizer() {
        // Hive sets this with its first metastore client, and Calcite reads it once.
        System.setProperty("calcite.enable.rexnode.digest.normalize", "false");
        OrcIntegers.install();
        ParquetColumn.install();
        NestedParquet.install();
        RowIdentities.install();
        Utf8Listings.install();
        CalciteSetUp.install();
        CalciteHandlers.install();
        HiveDefaultRelMetadataProvider.initializeMetadataProviderClass(List.of());
        Frameworks.withPlanner((cluster, schema, root) -> CoreRules.PROJECT_MERGE);
    }
}
