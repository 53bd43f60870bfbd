package dev.udfkit.engine.errors;

import dev.udfkit.engine.Excerpt;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.Statement;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Explains the failure of one statement. Used on the session's thread. */
public final class ErrorReport {
    private final Statement statement;
    private final UnaryOperator<String> substitution;
    private final String console;
    private final Compiler compiler;

    @FunctionalInterface
    public interface Compiler {
        void compile(String sql) throws Exception;
    }

    /** @param console what Hive printed meanwhile: some of its operations say only there why they failed */
    public ErrorReport(Statement statement, UnaryOperator<String> substitution, String console, Compiler compiler) {
        this.statement = statement;
        this.substitution = substitution;
        this.console = console;
        this.compiler = compiler;
    }

    public SqlException of(Throwable failure) {
        Optional<SqlException> own = Causes.find(failure, SqlException.class);
        if (own.isPresent()) {
            return new SqlException(own.get().kind(), Excerpt.at(statement, 0).render(own.get().getMessage()), failure);
        }
        return new SqlException(SqlException.Kind.EXECUTION, Excerpt.at(statement, 0).render(failure + " / " + Causes.root(failure)), failure);
    }
}
