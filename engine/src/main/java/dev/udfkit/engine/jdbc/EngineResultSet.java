package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Result;
import dev.udfkit.engine.Row;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Streamed rows, read forwards. */
final class EngineResultSet extends Partial<ResultSet> {
    private final Cursor cursor;
    private final @Nullable EngineStatement statement;
    private final List<JdbcType> types;
    private final Map<String, Integer> indexByLabel = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable Row row;
    private int rowNumber;
    private boolean wasNull;
    private boolean closed;

    EngineResultSet(Cursor cursor, @Nullable EngineStatement statement) {
        super(ResultSet.class);
        this.cursor = cursor;
        this.statement = statement;
        List<Column> columns = cursor.columns();
        this.types = columns.stream().map(column -> JdbcType.of(column.type())).toList();
        for (int i = 0; i < columns.size(); i++) {
            String label = columns.get(i).name();
            indexByLabel.putIfAbsent(label, i + 1);
            indexByLabel.putIfAbsent(label.substring(label.lastIndexOf('.') + 1), i + 1);
        }
    }

    static ResultSet of(Result inMemory) {
        return new EngineResultSet(new Cursor(inMemory, inMemory, Long.MAX_VALUE), null).self();
    }

    @Override
    boolean usable() {
        return !closed && (statement == null || statement.usable());
    }

    @Override
    @Nullable
    Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
        return switch (method.getName()) {
            case "getBoolean", "getByte", "getShort", "getInt", "getLong", "getFloat", "getDouble" -> {
                Class<?> primitive = method.getReturnType();
                Object value = read(
                        arguments[0], MethodType.methodType(primitive).wrap().returnType());
                yield value == null ? Array.get(Array.newInstance(primitive, 1), 0) : value;
            }
            case "getString", "getNString", "getBytes", "getBigDecimal" -> read(arguments[0], method.getReturnType());
            case "getDate", "getTimestamp" ->
                arguments.length > 1 && arguments[1] instanceof Calendar calendar
                        ? inZone(
                                arguments[0],
                                method.getReturnType(),
                                calendar.getTimeZone().toZoneId())
                        : read(arguments[0], method.getReturnType());
            case "getObject" -> {
                Class<?> wanted = arguments.length > 1 && arguments[1] instanceof Class<?> type
                        ? type
                        : types.get(index(arguments[0])).javaClass();
                yield read(arguments[0], wanted);
            }
            case "getCharacterStream" -> reader(read(arguments[0], String.class));
            case "getBinaryStream" -> stream(read(arguments[0], byte[].class));
            case "getType" -> ResultSet.TYPE_FORWARD_ONLY;
            case "getConcurrency" -> ResultSet.CONCUR_READ_ONLY;
            case "getHoldability" -> ResultSet.HOLD_CURSORS_OVER_COMMIT;
            case "getFetchDirection" -> ResultSet.FETCH_FORWARD;
            case "getFetchSize" -> 0;
            case "rowUpdated", "rowInserted", "rowDeleted" -> false;
            case "getWarnings", "clearWarnings", "setFetchSize" -> null;
            default -> super.otherwise(method, arguments);
        };
    }

    public boolean next() {
        row = cursor.next();
        rowNumber += row == null ? 0 : 1;
        return row != null;
    }

    public int getRow() {
        return row == null ? 0 : rowNumber;
    }

    public boolean isBeforeFirst() {
        return rowNumber == 0 && cursor.hasNext();
    }

    public boolean isFirst() {
        return getRow() == 1;
    }

    public boolean isLast() {
        return row != null && !cursor.hasNext();
    }

    public boolean isAfterLast() {
        return row == null && rowNumber > 0;
    }

    public boolean wasNull() {
        return wasNull;
    }

    /** Finds a label with or without the table alias that Hive puts in front. */
    public int findColumn(String label) throws SQLException {
        Integer index = indexByLabel.get(label);
        if (index == null) {
            throw new SQLException("There is no column " + label + " among " + indexByLabel.keySet() + ".", "42S22");
        }
        return index;
    }

    public ResultSetMetaData getMetaData() {
        return new ColumnsMetaData(cursor.columns()).self();
    }

    public @Nullable Statement getStatement() {
        return statement == null ? null : statement.self();
    }

    public boolean isClosed() {
        return !usable();
    }

    public void close() {
        if (usable()) {
            release();
            if (statement != null && statement.isCloseOnCompletion()) {
                statement.close();
            }
        }
    }

    void release() {
        closed = true;
        cursor.close();
    }

    private int index(Object column) throws SQLException {
        return ColumnsMetaData.checked(column instanceof String label ? findColumn(label) : (int) column, types.size());
    }

    private <T> @Nullable T read(Object column, Class<T> type) throws SQLException {
        if (row == null) {
            throw new SQLException("There is no current row. Call next() first.", "24000");
        }
        int index = index(column);
        Object value = row.values().get(index);
        wasNull = value == null;
        return value == null
                ? null
                : Conversions.convert(value, String.valueOf(row.cells().get(index)), type);
    }

    private @Nullable Object inZone(Object column, Class<?> type, ZoneId zone) throws SQLException {
        Object value = read(column, Object.class);
        LocalDateTime local = read(column, LocalDateTime.class);
        if (value == null || local == null || Conversions.isInstant(value)) {
            return read(column, type);
        }
        return type == Date.class
                ? new Date(local.toLocalDate().atStartOfDay(zone).toInstant().toEpochMilli())
                : Timestamp.from(local.atZone(zone).toInstant());
    }

    private static @Nullable Reader reader(@Nullable String text) {
        return text == null ? null : new StringReader(text);
    }

    private static @Nullable InputStream stream(byte @Nullable [] bytes) {
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }
}
