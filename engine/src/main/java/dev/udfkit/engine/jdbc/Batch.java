package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import java.math.BigDecimal;
import java.sql.BatchUpdateException;
import java.sql.Statement;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Statements that wait to run. Rows of a plain INSERT run many to a statement, since each INSERT compiles a query,
 * adds a file, and looks at every file that the table already has.
 */
final class Batch {
    private static final int CHARACTERS_TOGETHER = 500_000;
    private static final Pattern PLAIN_INSERT = Pattern.compile("(?i)(\\s*INSERT\\s+INTO\\s+(?:TABLE\\s+)?[\\w.`]+"
            + "\\s*(?:PARTITION\\s*)?(?:\\([^()?]*\\)\\s*){0,2}\\bVALUES\\s*)\\([\\s?,]+\\)[\\s;]*");

    /** Statements that differ only after {@code head}, where each has one row. */
    private static final class Run {
        final String head;
        final List<String> rows = new ArrayList<>();
        final @Nullable Object[] types;
        int characters;

        Run(String head, @Nullable Object[] types) {
            this.head = head;
            this.types = types;
        }

        /** Hive brings each column of VALUES to one type, which could change a value of another. NULL suits any. */
        boolean adopts(@Nullable Object[] others) {
            for (int i = 0; i < types.length; i++) {
                if (types[i] != null && others[i] != null && !others[i].equals(types[i])) {
                    return false;
                }
            }
            Arrays.setAll(types, i -> types[i] != null ? types[i] : others[i]);
            return true;
        }
    }

    private final List<Run> runs = new ArrayList<>();

    /** The text before the row, if that is only parameters and the statement only inserts it. */
    static @Nullable String headOfInsert(String sql) {
        Matcher insert = PLAIN_INSERT.matcher(sql);
        return insert.matches() ? insert.group(1) : null;
    }

    /** Equal for values whose literals are sure to have one type; null for NULL. */
    static @Nullable Object typeOf(@Nullable Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.scale();
        }
        boolean simple = value instanceof Number
                || value instanceof String
                || value instanceof Boolean
                || value instanceof byte[]
                || value instanceof Temporal
                || value instanceof java.util.Date;
        return value == null ? null : simple ? value.getClass() : new Object();
    }

    void add(String sql) {
        runs.add(new Run("", new Object[0]));
        addToLast(sql);
    }

    void addRow(String head, String row, @Nullable Object[] types) {
        Run last = runs.isEmpty() ? null : runs.getLast();
        if (last == null
                || !last.head.equals(head)
                || last.characters + row.length() > CHARACTERS_TOGETHER
                || !last.adopts(types)) {
            runs.add(new Run(head, types.clone()));
        }
        addToLast(row);
    }

    private void addToLast(String row) {
        Run last = runs.getLast();
        last.rows.add(row);
        last.characters += row.length();
    }

    void clear() {
        runs.clear();
    }

    /** Runs them in order until one fails, and forgets them all. */
    int[] execute(Consumer<String> update) throws BatchUpdateException {
        int done = 0;
        try {
            for (Run run : runs) {
                if (run.rows.size() > 1 && ranTogether(run, update)) {
                    done += run.rows.size();
                    continue;
                }
                for (String row : run.rows) {
                    update.accept(run.head + row);
                    done++;
                }
            }
            return counts(done);
        } catch (SqlException e) {
            throw new BatchUpdateException(e.getMessage(), e.kind().sqlState(), counts(done), e);
        } finally {
            clear();
        }
    }

    /** A failed write changes nothing, so its rows can then run one by one, up to the one at fault. */
    private static boolean ranTogether(Run run, Consumer<String> update) {
        try {
            update.accept(run.head + String.join(",\n", run.rows));
            return true;
        } catch (SqlException e) {
            if (e.kind() == Kind.CANCELLED || e.kind() == Kind.TIMEOUT) {
                throw e;
            }
            return false;
        }
    }

    private static int[] counts(int done) {
        int[] counts = new int[done];
        Arrays.fill(counts, Statement.SUCCESS_NO_INFO);
        return counts;
    }
}
