package dev.udfkit.cli.server;

import dev.udfkit.engine.SqlException;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;

/** The outcome of a call, as each response carries it. */
final class Statuses {
    private Statuses() {}

    static TStatus of(Runnable call) {
        try {
            call.run();
            return new TStatus(TStatusCode.SUCCESS_STATUS);
        } catch (RuntimeException e) {
            return error(asSqlException(e));
        }
    }

    static TStatus unsupported(String what) {
        return error(new SqlException(SqlException.Kind.UNSUPPORTED, "udfkit serve does not support " + what + "."));
    }

    static SqlException asSqlException(Throwable e) {
        return e instanceof SqlException known ? known : new SqlException(SqlException.Kind.EXECUTION, e.toString(), e);
    }

    private static TStatus error(SqlException failure) {
        TStatus status = new TStatus(TStatusCode.ERROR_STATUS);
        status.setSqlState(failure.kind().sqlState());
        status.setErrorMessage(failure.getMessage());
        return status;
    }
}
