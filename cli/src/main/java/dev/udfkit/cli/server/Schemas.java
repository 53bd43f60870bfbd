package dev.udfkit.cli.server;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.jdbc.JdbcType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hive.service.rpc.thrift.TCLIServiceConstants;
import org.apache.hive.service.rpc.thrift.TColumnDesc;
import org.apache.hive.service.rpc.thrift.TPrimitiveTypeEntry;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.hive.service.rpc.thrift.TTypeDesc;
import org.apache.hive.service.rpc.thrift.TTypeEntry;
import org.apache.hive.service.rpc.thrift.TTypeId;
import org.apache.hive.service.rpc.thrift.TTypeQualifierValue;
import org.apache.hive.service.rpc.thrift.TTypeQualifiers;

/** Describes columns as HiveServer2 does, which calls a collection primitive and does not name its elements. */
final class Schemas {
    private Schemas() {}

    static TTableSchema of(List<Column> columns) {
        List<TColumnDesc> described = new ArrayList<>();
        for (Column column : columns) {
            TTypeEntry type = TTypeEntry.primitiveEntry(describe(JdbcType.of(column.type())));
            described.add(new TColumnDesc(column.name(), new TTypeDesc(List.of(type)), described.size() + 1));
        }
        return new TTableSchema(described);
    }

    private static TPrimitiveTypeEntry describe(JdbcType type) {
        TPrimitiveTypeEntry entry = new TPrimitiveTypeEntry(
                switch (type.name()) {
                    case "VOID" -> TTypeId.NULL_TYPE;
                    case "UNIONTYPE" -> TTypeId.UNION_TYPE;
                    case "TIMESTAMP WITH LOCAL TIME ZONE" -> TTypeId.TIMESTAMPLOCALTZ_TYPE;
                    default -> TTypeId.valueOf(type.name() + "_TYPE");
                });
        TTypeQualifierValue precision = TTypeQualifierValue.i32Value(type.precision());
        if (entry.getType() == TTypeId.DECIMAL_TYPE) {
            entry.setTypeQualifiers(new TTypeQualifiers(Map.of(
                    TCLIServiceConstants.PRECISION,
                    precision,
                    TCLIServiceConstants.SCALE,
                    TTypeQualifierValue.i32Value(type.scale()))));
        } else if (entry.getType() == TTypeId.CHAR_TYPE || entry.getType() == TTypeId.VARCHAR_TYPE) {
            entry.setTypeQualifiers(
                    new TTypeQualifiers(Map.of(TCLIServiceConstants.CHARACTER_MAXIMUM_LENGTH, precision)));
        }
        return entry;
    }
}
