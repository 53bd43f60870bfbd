package dev.udfkit.cli.server;

import dev.udfkit.engine.ListResult;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Statement;
import dev.udfkit.engine.jdbc.Metadata;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCancelDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TCancelDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCancelOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionResp;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TDownloadDataReq;
import org.apache.hive.service.rpc.thrift.TDownloadDataResp;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetCatalogsReq;
import org.apache.hive.service.rpc.thrift.TGetCatalogsResp;
import org.apache.hive.service.rpc.thrift.TGetColumnsReq;
import org.apache.hive.service.rpc.thrift.TGetColumnsResp;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceReq;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceResp;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TGetFunctionsReq;
import org.apache.hive.service.rpc.thrift.TGetFunctionsResp;
import org.apache.hive.service.rpc.thrift.TGetInfoReq;
import org.apache.hive.service.rpc.thrift.TGetInfoResp;
import org.apache.hive.service.rpc.thrift.TGetInfoValue;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysReq;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysResp;
import org.apache.hive.service.rpc.thrift.TGetQueryIdReq;
import org.apache.hive.service.rpc.thrift.TGetQueryIdResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TGetSchemasReq;
import org.apache.hive.service.rpc.thrift.TGetSchemasResp;
import org.apache.hive.service.rpc.thrift.TGetTableTypesReq;
import org.apache.hive.service.rpc.thrift.TGetTableTypesResp;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.apache.hive.service.rpc.thrift.TGetTablesResp;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoReq;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoResp;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationType;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TRenewDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TRenewDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TSetClientInfoReq;
import org.apache.hive.service.rpc.thrift.TSetClientInfoResp;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStringColumn;
import org.apache.hive.service.rpc.thrift.TUploadDataReq;
import org.apache.hive.service.rpc.thrift.TUploadDataResp;
import org.jspecify.annotations.Nullable;

/** Answers each call of HiveServer2's interface, for one caller. */
final class HiveService implements TCLIService.Iface {
    /** Short, since Hive's driver cannot send a cancel while it waits for a status. */
    private static final Duration LONG_POLL = Duration.ofMillis(250);

    private static final TProtocolVersion FIRST_COLUMNAR = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V6;
    private static final TProtocolVersion NEWEST = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10;
    private static final int FETCH_LOG = 1;
    private static final int DEFAULT_FETCH_ROWS = 10_000;

    private final Sessions sessions;
    private final Caller caller;

    HiveService(Sessions sessions, Caller caller) {
        this.sessions = sessions;
        this.caller = caller;
    }

    @Override
    public TOpenSessionResp OpenSession(TOpenSessionReq request) {
        TProtocolVersion asked = request.getClient_protocol();
        TOpenSessionResp response = new TOpenSessionResp();
        response.setServerProtocolVersion(asked.getValue() < NEWEST.getValue() ? asked : NEWEST);
        if (asked.getValue() < FIRST_COLUMNAR.getValue()) {
            response.setStatus(Statuses.unsupported("clients from before Hive 0.13"));
            return response;
        }
        response.setStatus(Statuses.of(() -> {
            ClientSession session = sessions.open(caller);
            try {
                Operation setUp = session.start("OpenSession", Map.of(), (opened, progress) -> {
                    response.setConfiguration(
                            Greeting.exchange(opened, orEmpty(request.getConfiguration()), DEFAULT_FETCH_ROWS));
                    return ListResult.empty();
                });
                awaitSuccess(setUp);
                setUp.close();
                response.setSessionHandle(new TSessionHandle(session.id()));
            } catch (RuntimeException e) {
                sessions.close(session);
                throw e;
            }
        }));
        return response;
    }

    @Override
    public TCloseSessionResp CloseSession(TCloseSessionReq request) {
        return new TCloseSessionResp(Statuses.of(() -> sessions.close(sessions.get(request.getSessionHandle()))));
    }

    @Override
    public TGetInfoResp GetInfo(TGetInfoReq request) {
        TGetInfoResp response = new TGetInfoResp();
        response.setInfoValue(TGetInfoValue.stringValue(""));
        response.setStatus(Statuses.of(() -> response.setInfoValue(ServerInfo.of(
                request.getInfoType(), sessions.get(request.getSessionHandle()).caller()))));
        return response;
    }

    /** The information only labels a session in HiveServer2's web pages. */
    @Override
    public TSetClientInfoResp SetClientInfo(TSetClientInfoReq request) {
        return new TSetClientInfoResp(Statuses.of(() -> sessions.get(request.getSessionHandle())));
    }

    @Override
    public TExecuteStatementResp ExecuteStatement(TExecuteStatementReq request) {
        TExecuteStatementResp response = new TExecuteStatementResp();
        response.setStatus(Statuses.of(() -> {
            Statement statement = Statement.of(request.getStatement());
            Operation operation = sessions.get(request.getSessionHandle())
                    .start(
                            statement.text(),
                            orEmpty(request.getConfOverlay()),
                            (session, progress) -> session.execute(statement, progress));
            long seconds = Math.min(request.getQueryTimeout(), Integer.MAX_VALUE);
            if (seconds > 0) {
                Future<?> deadline = sessions.after(Duration.ofSeconds(seconds), () -> operation.timeOut(seconds));
                operation.whenEnded(() -> deadline.cancel(false));
            }
            boolean rows = request.isRunAsync()
                    ? Forecast.returnsRows(statement.text())
                    : !awaitSuccess(operation).columns().isEmpty();
            response.setOperationHandle(new TOperationHandle(operation.id(), TOperationType.EXECUTE_STATEMENT, rows));
        }));
        return response;
    }

    @Override
    public TGetOperationStatusResp GetOperationStatus(TGetOperationStatusReq request) {
        TGetOperationStatusResp response = new TGetOperationStatusResp();
        response.setStatus(Statuses.of(() -> {
            Operation operation = sessions.get(request.getOperationHandle());
            operation.awaitEnd(LONG_POLL);
            operation.describe(response);
        }));
        return response;
    }

    @Override
    public TCancelOperationResp CancelOperation(TCancelOperationReq request) {
        return new TCancelOperationResp(
                Statuses.of(() -> sessions.get(request.getOperationHandle()).cancel()));
    }

    @Override
    public TCloseOperationResp CloseOperation(TCloseOperationReq request) {
        return new TCloseOperationResp(
                Statuses.of(() -> sessions.get(request.getOperationHandle()).close()));
    }

    @Override
    public TGetQueryIdResp GetQueryId(TGetQueryIdReq request) {
        return new TGetQueryIdResp("udfkit_"
                + HexFormat.of()
                        .formatHex(request.getOperationHandle().getOperationId().getGuid()));
    }

    @Override
    public TGetResultSetMetadataResp GetResultSetMetadata(TGetResultSetMetadataReq request) {
        TGetResultSetMetadataResp response = new TGetResultSetMetadataResp();
        response.setStatus(Statuses.of(() -> response.setSchema(
                Schemas.of(sessions.get(request.getOperationHandle()).rows().columns()))));
        return response;
    }

    @Override
    public TFetchResultsResp FetchResults(TFetchResultsReq request) {
        boolean fromStart = request.getOrientation() == TFetchOrientation.FETCH_FIRST;
        if (!fromStart && request.getOrientation() != TFetchOrientation.FETCH_NEXT) {
            return new TFetchResultsResp(
                    Statuses.unsupported(request.getOrientation().name()));
        }
        int most =
                request.getMaxRows() > 0 ? (int) Math.min(request.getMaxRows(), Integer.MAX_VALUE) : DEFAULT_FETCH_ROWS;
        TFetchResultsResp response = new TFetchResultsResp();
        response.setStatus(Statuses.of(() -> {
            Operation operation = sessions.get(request.getOperationHandle());
            if (request.getFetchType() == FETCH_LOG) {
                TRowSet lines = new TRowSet(0, List.of());
                lines.addToColumns(TColumn.stringVal(
                        new TStringColumn(operation.log().fetch(fromStart, most), ByteBuffer.allocate(0))));
                response.setResults(lines);
                response.setHasMoreRows(false);
            } else {
                ResultCursor rows = operation.rows();
                operation.session().whileClientWaits(() -> response.setResults(rows.fetch(fromStart, most)));
                response.setHasMoreRows(rows.mayHaveMore());
            }
        }));
        return response;
    }

    @Override
    public TGetTypeInfoResp GetTypeInfo(TGetTypeInfoReq request) {
        TGetTypeInfoResp response = new TGetTypeInfoResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_TYPE_INFO,
                Metadata::typeInfo,
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetCatalogsResp GetCatalogs(TGetCatalogsReq request) {
        TGetCatalogsResp response = new TGetCatalogsResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_CATALOGS,
                Metadata::catalogs,
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetTableTypesResp GetTableTypes(TGetTableTypesReq request) {
        TGetTableTypesResp response = new TGetTableTypesResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_TABLE_TYPES,
                Metadata::tableTypes,
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetSchemasResp GetSchemas(TGetSchemasReq request) {
        TGetSchemasResp response = new TGetSchemasResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_SCHEMAS,
                metadata -> metadata.schemas(pattern(request.getSchemaName())),
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetTablesResp GetTables(TGetTablesReq request) {
        TGetTablesResp response = new TGetTablesResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_TABLES,
                metadata -> metadata.tables(
                        pattern(request.getSchemaName()),
                        pattern(request.getTableName()),
                        request.getTableTypesSize() == 0 ? null : request.getTableTypes()),
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetColumnsResp GetColumns(TGetColumnsReq request) {
        TGetColumnsResp response = new TGetColumnsResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_COLUMNS,
                metadata -> metadata.columns(
                        pattern(request.getSchemaName()),
                        pattern(request.getTableName()),
                        pattern(request.getColumnName())),
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetFunctionsResp GetFunctions(TGetFunctionsReq request) {
        TGetFunctionsResp response = new TGetFunctionsResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.GET_FUNCTIONS,
                metadata -> metadata.functions(pattern(request.getFunctionName())),
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetPrimaryKeysResp GetPrimaryKeys(TGetPrimaryKeysReq request) {
        TGetPrimaryKeysResp response = new TGetPrimaryKeysResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.UNKNOWN,
                metadata -> metadata.primaryKeys(request.getSchemaName(), request.getTableName()),
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetCrossReferenceResp GetCrossReference(TGetCrossReferenceReq request) {
        TGetCrossReferenceResp response = new TGetCrossReferenceResp();
        response.setStatus(list(
                request.getSessionHandle(),
                TOperationType.UNKNOWN,
                metadata -> metadata.crossReference(
                        request.getParentSchemaName(),
                        request.getParentTableName(),
                        request.getForeignSchemaName(),
                        request.getForeignTableName()),
                response::setOperationHandle));
        return response;
    }

    @Override
    public TGetDelegationTokenResp GetDelegationToken(TGetDelegationTokenReq request) {
        return new TGetDelegationTokenResp(Statuses.unsupported("delegation tokens"));
    }

    @Override
    public TCancelDelegationTokenResp CancelDelegationToken(TCancelDelegationTokenReq request) {
        return new TCancelDelegationTokenResp(Statuses.unsupported("delegation tokens"));
    }

    @Override
    public TRenewDelegationTokenResp RenewDelegationToken(TRenewDelegationTokenReq request) {
        return new TRenewDelegationTokenResp(Statuses.unsupported("delegation tokens"));
    }

    @Override
    public TUploadDataResp UploadData(TUploadDataReq request) {
        return new TUploadDataResp(Statuses.unsupported("UploadData"), noOperation());
    }

    @Override
    public TDownloadDataResp DownloadData(TDownloadDataReq request) {
        return new TDownloadDataResp(Statuses.unsupported("DownloadData"), noOperation());
    }

    private TStatus list(
            TSessionHandle handle,
            TOperationType type,
            Function<Metadata, Result> listing,
            Consumer<TOperationHandle> answer) {
        return Statuses.of(() -> {
            Operation operation = sessions.get(handle)
                    .start(type.name(), Map.of(), (session, progress) -> listing.apply(new Metadata(session)));
            awaitSuccess(operation);
            answer.accept(new TOperationHandle(operation.id(), type, true));
        });
    }

    /** A client gets no handle to an operation that failed, so it is closed here. */
    private static ResultCursor awaitSuccess(Operation operation) {
        try {
            return operation.rows();
        } catch (RuntimeException e) {
            operation.close();
            throw e;
        }
    }

    /** HiveServer2 also takes a star and a regular expression's dot-star for "any", and its clients send them. */
    private static @Nullable String pattern(@Nullable String sent) {
        return sent == null || sent.isEmpty() ? null : sent.replace(".*", "%").replace('*', '%');
    }

    private static Map<String, String> orEmpty(@Nullable Map<String, String> map) {
        return map == null ? Map.of() : map;
    }

    /** These responses require a handle even with an error. */
    private static TOperationHandle noOperation() {
        return new TOperationHandle(Handles.create(), TOperationType.UNKNOWN, false);
    }
}
