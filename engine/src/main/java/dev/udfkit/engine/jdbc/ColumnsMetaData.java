package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Column;
import java.lang.reflect.Method;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Describes the columns of a result. */
final class ColumnsMetaData extends Partial<ResultSetMetaData> {
    private final List<Column> columns;
    private final List<JdbcType> types;

    ColumnsMetaData(List<Column> columns) {
        super(ResultSetMetaData.class);
        this.columns = columns;
        this.types = columns.stream().map(column -> JdbcType.of(column.type())).toList();
    }

    /** Turns JDBC's number for a column into an index from 0. */
    static int checked(int number, int count) throws SQLException {
        if (number < 1 || number > count) {
            throw new SQLException("There is no column " + number + "; the result has " + count + ".", "07009");
        }
        return number - 1;
    }

    public int getColumnCount() {
        return columns.size();
    }

    @Override
    @Nullable
    Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
        int index = checked((int) arguments[0], columns.size());
        JdbcType type = types.get(index);
        return switch (method.getName()) {
            case "getColumnName", "getColumnLabel" -> columns.get(index).name();
            case "getColumnType" -> type.code();
            case "getColumnTypeName" -> type.name().toLowerCase(Locale.ROOT);
            case "getColumnClassName" -> type.javaClass().getName();
            case "getColumnDisplaySize" -> type.displaySize();
            case "getPrecision" -> type.precision();
            case "getScale" -> type.scale();
            case "isSigned" -> type.isNumeric();
            case "isCaseSensitive" -> type.isText();
            case "isNullable" -> ResultSetMetaData.columnNullable;
            case "getCatalogName", "getSchemaName", "getTableName" -> "";
            case "isReadOnly", "isSearchable" -> true;
            case "isAutoIncrement", "isCurrency", "isWritable", "isDefinitelyWritable" -> false;
            default -> super.otherwise(method, arguments);
        };
    }
}
