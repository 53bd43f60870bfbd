package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.SqlLexer;
import dev.udfkit.engine.SqlLexer.Token;
import dev.udfkit.engine.SqlText;
import java.lang.reflect.Method;
import java.sql.Date;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes each parameter into the statement as a literal of its own type, since Hive plans with constants. */
final class EnginePreparedStatement extends EngineStatement {
    /** @param bare whether it follows LIMIT or OFFSET, which take only digits */
    private record Slot(int offset, boolean bare) {}

    private final String sql;
    private final List<Slot> slots = new ArrayList<>();
    private final @Nullable String[] literals;
    private final @Nullable Object[] types;
    private final @Nullable String headOfInsert;

    EnginePreparedStatement(EngineConnection connection, String sql) {
        super(connection, PreparedStatement.class);
        this.sql = sql;
        String lastWord = "";
        for (Token token : SqlLexer.tokens(sql)) {
            if (token.kind() == SqlLexer.Kind.WORD) {
                lastWord = sql.substring(token.start(), token.end());
            } else if (sql.charAt(token.start()) == '?') {
                slots.add(new Slot(token.start(), lastWord.matches("(?i)limit|offset")));
            }
        }
        literals = new String[slots.size()];
        types = new Object[slots.size()];
        headOfInsert = Batch.headOfInsert(sql);
    }

    @Override
    @Nullable
    Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
        switch (method.getName()) {
            case "getMetaData" -> {} // Not known before it runs.
            case "setNull" -> setObject((int) arguments[0], null);
            case "setBoolean",
                    "setByte",
                    "setShort",
                    "setInt",
                    "setLong",
                    "setFloat",
                    "setDouble",
                    "setBigDecimal",
                    "setString",
                    "setNString",
                    "setBytes" -> setObject((int) arguments[0], arguments[1]);
            case "setDate", "setTimestamp" ->
                setObject(
                        (int) arguments[0],
                        arguments.length > 2 && arguments[2] instanceof Calendar calendar
                                ? inZoneOf(calendar, arguments[1])
                                : arguments[1]);
            default -> {
                return super.otherwise(method, arguments);
            }
        }
        return null;
    }

    public void setObject(int index, @Nullable Object value) throws SQLException {
        if (index < 1 || index > slots.size()) {
            throw new SQLException(
                    "There is no parameter " + index + "; the statement has " + slots.size() + ".", "07009");
        }
        try {
            boolean digits = slots.get(index - 1).bare() && value instanceof Number;
            literals[index - 1] = digits ? String.valueOf(value) : SqlText.literal(value);
            types[index - 1] = Batch.typeOf(value);
        } catch (IllegalArgumentException e) {
            throw new SQLException("Parameter " + index + ": " + e.getMessage() + ".", "22023", e);
        }
    }

    public void setObject(int index, @Nullable Object value, int sqlType) throws SQLException {
        Class<?> wanted = JdbcType.ALL.stream()
                .filter(type -> type.code() == (sqlType == Types.NUMERIC ? Types.DECIMAL : sqlType))
                .filter(type -> type.isText() || type.javaClass() != String.class)
                .<Class<?>>map(JdbcType::javaClass)
                .findFirst()
                .orElse(Object.class);
        setObject(index, value == null ? null : Conversions.convert(value, value.toString(), wanted));
    }

    public void clearParameters() {
        Arrays.fill(literals, null);
    }

    public boolean execute() throws SQLException {
        return execute(bound());
    }

    public ResultSet executeQuery() throws SQLException {
        return executeQuery(bound());
    }

    public int executeUpdate() throws SQLException {
        return executeUpdate(bound());
    }

    public long executeLargeUpdate() throws SQLException {
        return executeUpdate();
    }

    public void addBatch() throws SQLException {
        String bound = bound();
        if (headOfInsert == null) {
            batch.add(bound);
        } else {
            batch.addRow(headOfInsert, bound.substring(headOfInsert.length(), bound.lastIndexOf(')') + 1), types);
        }
    }

    public ParameterMetaData getParameterMetaData() {
        return new Partial<ParameterMetaData>(ParameterMetaData.class) {
            @Override
            @Nullable
            Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
                return switch (method.getName()) {
                    case "getParameterCount" -> slots.size();
                    case "getParameterMode" -> ParameterMetaData.parameterModeIn;
                    case "isNullable" -> ParameterMetaData.parameterNullable;
                    default -> super.otherwise(method, arguments);
                };
            }
        }.self();
    }

    /** Spaces keep a literal from joining its neighbours, as a minus sign would to start a comment. */
    private String bound() throws SQLException {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int i = 0; i < literals.length; i++) {
            if (literals[i] == null) {
                throw new SQLException("Parameter " + (i + 1) + " is not set.", "07001");
            }
            text.append(sql, from, slots.get(i).offset())
                    .append(' ')
                    .append(literals[i])
                    .append(' ');
            from = slots.get(i).offset() + 1;
        }
        return text.append(sql, from, sql.length()).toString();
    }

    private static @Nullable Object inZoneOf(Calendar calendar, @Nullable Object value) {
        if (value instanceof Timestamp time) {
            return LocalDateTime.ofInstant(
                    time.toInstant(), calendar.getTimeZone().toZoneId());
        }
        return value instanceof Date date
                ? LocalDate.ofInstant(
                        Instant.ofEpochMilli(date.getTime()),
                        calendar.getTimeZone().toZoneId())
                : null;
    }
}
