package dev.udfkit.cli;

import static org.apache.hive.service.rpc.thrift.TFetchOrientation.FETCH_NEXT;
import static org.apache.hive.service.rpc.thrift.TFetchOrientation.FETCH_PRIOR;
import static org.apache.hive.service.rpc.thrift.TStatusCode.ERROR_STATUS;
import static org.apache.hive.service.rpc.thrift.TStatusCode.SUCCESS_STATUS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TDownloadDataReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The parts of the protocol that Hive's JDBC driver does not reach. */
class ThriftTest {
    private Serving server;
    private TSocket socket;
    private TCLIService.Client client;
    private TSessionHandle session;

    @BeforeEach
    void start() throws Exception {
        server = new Serving("--max-sessions", 1);
        connect();
    }

    @AfterEach
    void stop() {
        socket.close();
        server.close();
    }

    /** Returns whether it was given a session. */
    private boolean connect() throws Exception {
        socket = new TSocket("127.0.0.1", server.port());
        TTransport sasl = new TSaslClientTransport("PLAIN", null, null, null, Map.of(), this::logIn, socket);
        sasl.open();
        client = new TCLIService.Client(new TBinaryProtocol(sasl));
        session = client.OpenSession(new TOpenSessionReq()).getSessionHandle();
        if (session == null) {
            socket.close();
        }
        return session != null;
    }

    private void logIn(Callback[] questions) {
        ((NameCallback) questions[0]).setName("anyone");
        ((PasswordCallback) questions[1]).setPassword(server.password().toCharArray());
    }

    private TOperationHandle execute(String sql, boolean async, Map<String, String> overlay) throws TException {
        TExecuteStatementReq request = new TExecuteStatementReq(session, sql);
        request.setRunAsync(async);
        request.setConfOverlay(overlay);
        return client.ExecuteStatement(request).getOperationHandle();
    }

    private TFetchResultsResp fetch(TOperationHandle operation) throws TException {
        return client.FetchResults(new TFetchResultsReq(operation, FETCH_NEXT, 10_000));
    }

    private List<String> strings(TOperationHandle operation) throws TException {
        return fetch(operation).getResults().getColumns().get(0).getStringVal().getValues();
    }

    private TOperationState state(TOperationHandle operation) throws TException {
        return client.GetOperationStatus(new TGetOperationStatusReq(operation)).getOperationState();
    }

    @Test
    void anOverlayHoldsForOneStatement() throws TException {
        assertThat(strings(
                        execute("set hive.map.aggr", false, Map.of("hive.map.aggr", "false", "my.x", "O'Brien; --"))))
                .containsExactly("hive.map.aggr=false");
        assertThat(strings(execute("set hive.map.aggr", false, Map.of()))).containsExactly("hive.map.aggr=true");
        assertThat(strings(execute("set my.x", false, Map.of()))).containsExactly("my.x is undefined");
    }

    @Test
    void statementsTakeTurnsAndACancelStopsOnlyItsOwn() throws Exception {
        TOperationHandle first = execute(ServeTest.ENDLESS, true, Map.of());
        TOperationHandle second = execute("create table never (a int)", true, Map.of());
        TOperationHandle third = execute("show tables", true, Map.of());
        assertThat(List.of(first, second, third))
                .map(TOperationHandle::isHasResultSet)
                .containsExactly(true, false, true);
        Serving.await(() -> state(first) == TOperationState.RUNNING_STATE);

        client.CancelOperation(new TCancelOperationReq(second));
        assertThat(state(second)).isEqualTo(TOperationState.CANCELED_STATE);
        assertThat(state(first)).isEqualTo(TOperationState.RUNNING_STATE);
        client.CancelOperation(new TCancelOperationReq(first));

        assertThat(strings(third)).isEmpty();
        assertThat(fetch(first).getStatus().getSqlState()).isEqualTo("HY008");
    }

    @Test
    void aFailureAmongTheRowsIsNotMistakenForTheirEnd() throws TException {
        execute("create table t as " + ServeTest.numbers(3000), false, Map.of());
        TOperationHandle operation = execute("select n, assert_true(n < 2500) from t", false, Map.of());
        assertThat(fetch(operation).isHasMoreRows()).isTrue();
        assertThat(fetch(operation).getStatus().getErrorMessage()).containsIgnoringCase("assert");
    }

    @Test
    void whatIsNotSupportedGetsAnErrorStatus() throws TException {
        TOperationHandle operation = execute("select 1", false, Map.of());
        assertThat(List.of(
                        client.GetDelegationToken(new TGetDelegationTokenReq(session, "a", "b"))
                                .getStatus(),
                        client.DownloadData(new TDownloadDataReq(session)).getStatus(),
                        client.FetchResults(new TFetchResultsReq(operation, FETCH_PRIOR, 1))
                                .getStatus()))
                .allMatch(status -> status.getStatusCode() == ERROR_STATUS
                        && status.getSqlState().equals("0A000"));
        assertThat(client.CloseOperation(new TCloseOperationReq(operation))
                        .getStatus()
                        .getStatusCode())
                .isEqualTo(SUCCESS_STATUS);
        assertThat(fetch(operation).getStatus().getErrorMessage()).startsWith("Invalid OperationHandle");
    }

    @Test
    void aClientThatLeavesDuringAStatementFreesItsSession() throws Exception {
        assertThatThrownBy(server::connect).hasMessageContaining("--max-sessions");
        client.send_ExecuteStatement(new TExecuteStatementReq(session, ServeTest.ENDLESS));
        socket.close();
        Serving.await(this::connect);
        assertThat(strings(execute("select 'next'", false, Map.of()))).containsExactly("next");
    }

    @Test
    void anOversizedFrameEndsTheConnection() throws Exception {
        socket.write(new byte[] {Byte.MAX_VALUE, -1, -1, -1});
        socket.flush();
        assertThatThrownBy(() -> socket.readAll(new byte[1], 0, 1)).isInstanceOf(TException.class);
        Serving.await(this::connect);
    }
}
