package dev.udfkit.engine.internals;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.Context;

/** Under an hdfs path, ANALYZE keeps its working files inside the table. They go to scratch, as for a local table. */
public final class InterimFolders {
    private InterimFolders() {}

    static void install() {
        Redirects.method("org.apache.hadoop.hive.ql.Context", "getTempDirForInterimJobPath", InterimFolders.class);
    }

    public static Path getTempDirForInterimJobPath(Object context, Path table) {
        return ((Context) context).getMRTmpPath();
    }
}
