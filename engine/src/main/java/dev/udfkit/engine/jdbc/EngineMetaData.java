package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Result;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.RowIdLifetime;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import org.apache.hive.common.util.HiveVersionInfo;
import org.jspecify.annotations.Nullable;

/** What the engine can do, and what is in its catalog. */
final class EngineMetaData extends Partial<DatabaseMetaData> {
    /** The yes-or-no questions whose answer is yes. */
    static final Set<String> TRUE = Set.of("""
            allTablesAreSelectable nullsAreSortedHigh nullPlusNonNullIsNull storesLowerCaseIdentifiers
            storesLowerCaseQuotedIdentifiers supportsAlterTableWithAddColumn supportsBatchUpdates supportsColumnAliasing
            supportsCorrelatedSubqueries supportsExpressionsInOrderBy supportsFullOuterJoins supportsGroupBy
            supportsGroupByBeyondSelect supportsGroupByUnrelated supportsLimitedOuterJoins supportsOrderByUnrelated
            supportsOuterJoins supportsSchemasInDataManipulation supportsSchemasInTableDefinitions
            supportsSubqueriesInComparisons supportsSubqueriesInExists supportsSubqueriesInIns
            supportsSubqueriesInQuantifieds supportsTableCorrelationNames supportsUnion supportsUnionAll usesLocalFiles
            """.split("\\s+"));

    private final EngineConnection connection;
    private final String url;

    EngineMetaData(EngineConnection connection, String url) {
        super(DatabaseMetaData.class);
        this.connection = connection;
        this.url = url;
    }

    @Override
    boolean usable() {
        return connection.usable();
    }

    @Override
    @Nullable
    Object otherwise(Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "getConnection" -> connection.self();
            case "getURL" -> url;
            case "getUserName" -> System.getProperty("user.name");
            // Tools choose their SQL dialect by this name.
            case "getDatabaseProductName" -> "Apache Hive";
            case "getDatabaseProductVersion" -> HiveVersionInfo.getVersion();
            case "getDatabaseMajorVersion" -> hiveVersion(0);
            case "getDatabaseMinorVersion" -> hiveVersion(1);
            case "getDriverName" -> "udfkit";
            case "getDriverVersion" -> EngineDriver.MAJOR_VERSION + "." + EngineDriver.MINOR_VERSION;
            case "getDriverMajorVersion" -> EngineDriver.MAJOR_VERSION;
            case "getDriverMinorVersion" -> EngineDriver.MINOR_VERSION;
            case "getJDBCMajorVersion" -> 4;
            case "getJDBCMinorVersion" -> 2;
            case "getIdentifierQuoteString" -> "`";
            case "getSearchStringEscape" -> "\\";
            case "getCatalogSeparator" -> ".";
            case "getCatalogTerm" -> "catalog";
            case "getSchemaTerm" -> "database";
            case "getProcedureTerm" -> "function";
            case "getSQLKeywords" -> "CLUSTER,DISTRIBUTE,EXPLAIN,LIMIT,OVERWRITE,PARTITIONED,RLIKE,SHOW,SORT,STORED";
            case "getSQLStateType" -> DatabaseMetaData.sqlStateSQL;
            case "getResultSetHoldability" -> ResultSet.HOLD_CURSORS_OVER_COMMIT;
            case "getRowIdLifetime" -> RowIdLifetime.ROWID_UNSUPPORTED;
            case "supportsResultSetType" -> (int) arguments[0] == ResultSet.TYPE_FORWARD_ONLY;
            case "supportsResultSetConcurrency" ->
                (int) arguments[0] == ResultSet.TYPE_FORWARD_ONLY && (int) arguments[1] == ResultSet.CONCUR_READ_ONLY;
            case "supportsTransactionIsolationLevel" -> (int) arguments[0] == Connection.TRANSACTION_NONE;
            default -> nothing(method);
        };
    }

    /** JDBC's own way to say no, no limit, or none of those: procedures, indexes, privileges and the like. */
    private static Object nothing(Method method) {
        Class<?> type = method.getReturnType();
        if (type == boolean.class) {
            return TRUE.contains(method.getName());
        } else if (type == int.class) {
            return 0;
        } else if (type == long.class) {
            return 0L;
        }
        return type == String.class ? "" : EngineResultSet.of(new Listing("CATALOG SCHEMA NAME"));
    }

    public ResultSet getCatalogs() {
        return list(Metadata::catalogs);
    }

    public ResultSet getSchemas() {
        return getSchemas(null, null);
    }

    public ResultSet getSchemas(@Nullable String catalog, @Nullable String pattern) {
        return list(metadata -> metadata.schemas(pattern));
    }

    public ResultSet getTableTypes() {
        return list(Metadata::tableTypes);
    }

    public ResultSet getTables(String catalog, String schema, String table, String @Nullable [] types) {
        return list(metadata -> metadata.tables(schema, table, types == null ? null : Arrays.asList(types)));
    }

    public ResultSet getColumns(String catalog, String schema, String table, String column) {
        return list(metadata -> metadata.columns(schema, table, column));
    }

    public ResultSet getFunctions(String catalog, String schema, String function) {
        return list(metadata -> metadata.functions(function));
    }

    public ResultSet getTypeInfo() {
        return list(Metadata::typeInfo);
    }

    public ResultSet getPrimaryKeys(String catalog, String schema, String table) {
        return list(metadata -> metadata.primaryKeys(schema, table));
    }

    public ResultSet getImportedKeys(String catalog, String schema, String table) {
        return list(metadata -> metadata.crossReference(null, null, schema, table));
    }

    public ResultSet getExportedKeys(String catalog, String schema, String table) {
        return list(metadata -> metadata.crossReference(schema, table, null, null));
    }

    public ResultSet getCrossReference(
            String parentCatalog, String parentSchema, String parent, String catalog, String schema, String child) {
        return list(metadata -> metadata.crossReference(parentSchema, parent, schema, child));
    }

    private ResultSet list(Function<Metadata, Result> listing) {
        return EngineResultSet.of(connection.withSession(session -> listing.apply(new Metadata(session))));
    }

    private static int hiveVersion(int part) {
        return Integer.parseInt(HiveVersionInfo.getVersion().split("\\D", -1)[part]);
    }
}
