package dev.udfkit.cli.server;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import java.util.Set;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hive.common.util.HiveVersionInfo;
import org.apache.hive.service.rpc.thrift.TGetInfoType;
import org.apache.hive.service.rpc.thrift.TGetInfoValue;

/** The answers to {@code GetInfo}. */
final class ServerInfo {
    private static final int MAX_NAME_LENGTH = 128;

    private ServerInfo() {}

    /** Clients choose their SQL dialect by the product's name, so it is Hive's. */
    static TGetInfoValue of(TGetInfoType question, Caller caller) {
        return switch (question) {
            case CLI_SERVER_NAME -> TGetInfoValue.stringValue("udfkit");
            case CLI_DBMS_NAME -> TGetInfoValue.stringValue("Apache Hive");
            case CLI_DBMS_VER -> TGetInfoValue.stringValue(HiveVersionInfo.getVersion());
            case CLI_USER_NAME -> TGetInfoValue.stringValue(caller.user());
            case CLI_IDENTIFIER_QUOTE_CHAR -> TGetInfoValue.stringValue("`");
            case CLI_SEARCH_PATTERN_ESCAPE -> TGetInfoValue.stringValue("\\");
            case CLI_ODBC_KEYWORDS -> TGetInfoValue.stringValue(ParseUtils.getKeywords(Set.of()));
            case CLI_MAX_STATEMENT_LEN -> TGetInfoValue.lenValue(Statement.MAX_LENGTH);
            case CLI_MAX_COLUMN_NAME_LEN, CLI_MAX_SCHEMA_NAME_LEN, CLI_MAX_TABLE_NAME_LEN ->
                TGetInfoValue.lenValue(MAX_NAME_LENGTH);
            default ->
                throw new SqlException(SqlException.Kind.UNSUPPORTED, "udfkit serve does not answer " + question + ".");
        };
    }
}
