package dev.udfkit.engine.internals;

/** Makes Hive's JVM-wide state fit for many engines at once. */
public final class Embedding {
    private static boolean prepared;

    private Embedding() {}

    /** Call before any other use of Hive by an engine. */
    public static synchronized void prepare() {
        if (prepared) {
            return;
        }
        JdkAccess.open();
        SetsidProbe.install();
        DdlClasses.install();
        TemporaryPartitions.install();
        LocalLogin.install();
        KryoPool.install();
        ThreadPlans.install();
        PermanentFunctions.install();
        CalciteHandlers.install();
        prepared = true;
    }
}
