package dev.udfkit.engine.errors;

import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import dev.udfkit.engine.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import org.apache.hadoop.hive.metastore.HMSHandler;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.KryoException;
import org.jspecify.annotations.Nullable;

/** Explains the failure of one statement. Used on the session's thread, where it can ask the catalog. */
public final class ErrorReport {
    private final Source source;
    private final String console;
    private final Compiler compiler;

    @FunctionalInterface
    public interface Compiler {
        void compile(String sql) throws Exception;
    }

    /** The console is what Hive printed meanwhile: some of its operations say only there why they failed */
    public ErrorReport(Statement statement, UnaryOperator<String> substitution, String console, Compiler compiler) {
        this.source = new Source(statement, substitution);
        this.console = console;
        this.compiler = compiler;
    }

    /** The report, for a failure while compiling or else while running. */
    public SqlException of(Throwable failure, boolean compiling) {
        try {
            return explain(failure, compiling);
        } catch (HiveException whileLooking) {
            failure.addSuppressed(whileLooking);
            return atStart(Kind.EXECUTION, describe(failure), failure);
        }
    }

    private SqlException explain(Throwable failure, boolean compiling) throws HiveException {
        Optional<SqlException> own = Causes.find(failure, SqlException.class);
        if (own.isPresent()) {
            return atStart(own.get().kind(), String.valueOf(own.get().getMessage()), failure);
        }
        if (Causes.ranOutOfMemory(failure)) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return atStart(
                    Kind.LIMIT,
                    "The statement ran out of memory in a heap of " + megabytes + " MB. Raise -Xmx.",
                    failure);
        }
        Optional<String> functionClass = source.functionClass();
        Optional<String> unusable = functionClass.flatMap(MissingClasses::whyNotAFunction);
        if (unusable.isPresent()) {
            return new SqlException(
                    Kind.ANALYSIS,
                    source.render(source.find(functionClass.get()).orElse(0), unusable.get()),
                    failure);
        }
        // A function that refuses its arguments is an ordinary compile error, with a position of its own.
        boolean refusal = compiling && Causes.root(failure) instanceof SemanticException;
        Throwable traced = refusal ? failure : FunctionFailure.from(failure, List.of(), null);
        Optional<FunctionFailure> function = Causes.find(traced, FunctionFailure.class);
        if (function.isPresent() && !(compiling && function.get().isBuiltIn())) {
            return ofFunction(function.get());
        }
        Optional<SqlException> special = ofMissingPart(failure);
        return special.isPresent() ? special.get() : ofMessage(failure, compiling);
    }

    private SqlException ofFunction(FunctionFailure failure) throws SemanticException {
        String name = FunctionNames.of(failure.classes(), source);
        String call = name
                + failure.arguments()
                        .map(values -> "(" + String.join(", ", values) + ")")
                        .orElse("");
        String cause = MissingClasses.whoNeedsWhat(failure.own())
                .orElseGet(() -> failure.own().toString().lines().findFirst().orElseThrow());
        String message = source.render(source.findCall(name).orElse(0), "Function " + call + " failed: " + cause);
        return new SqlException(Kind.FUNCTION, message + failure.frames(), failure.own());
    }

    private SqlException ofOverflow(Throwable overflow) {
        if (!Causes.overflowedOutsideHive(overflow)) {
            return atStart(Kind.LIMIT, "The statement is too long or too deeply nested for Hive's compiler.", null);
        }
        StackTraceElement[] frames = overflow.getStackTrace();
        return atStart(
                Kind.FUNCTION, "A function overflowed the stack, in " + frames[frames.length - 1] + ".", overflow);
    }

    private Optional<SqlException> ofMissingPart(Throwable failure) {
        Throwable root = Causes.root(failure);
        if (root instanceof StackOverflowError) {
            return Optional.of(ofOverflow(root));
        }
        Optional<String> call = Arrays.stream(root.getStackTrace())
                .filter(frame -> frame.getClassName().equals(HMSHandler.class.getName()))
                .map(StackTraceElement::getMethodName)
                .findFirst();
        if (root instanceof AbstractMethodError && call.isPresent()) {
            String sentence = "This needs a real metastore: " + call.get() + " is not supported by the local engine.";
            return Optional.of(atStart(Kind.UNSUPPORTED, sentence, failure));
        }
        Optional<KryoException> copying = Causes.find(failure, KryoException.class);
        if (copying.isPresent()) {
            String sentence =
                    "The plan cannot be copied to its tasks. Make a function's field transient, and set it in initialize.";
            return Optional.of(new SqlException(
                    Kind.FUNCTION,
                    source.render(0, sentence) + "\n" + copying.get().getMessage(),
                    failure));
        }
        return MissingClasses.missing(failure)
                .map(missing -> new SqlException(
                        Kind.ANALYSIS,
                        source.render(
                                source.find(missing).orElse(0),
                                MissingClasses.whoNeedsWhat(failure)
                                        .orElseGet(() -> MissingClasses.explain(missing, failure))),
                        failure));
    }

    private SqlException ofMessage(Throwable failure, boolean compiling) throws HiveException {
        boolean syntax = Causes.find(failure, ParseException.class).isPresent();
        Optional<MatchResult> unset = syntax ? source.unsetVariable() : Optional.empty();
        if (unset.isPresent()) {
            String sentence = "Variable " + unset.get().group()
                    + " is not set. Give it with --hivevar or SET hivevar:NAME=VALUE; after a plain SET it is ${hiveconf:NAME}.";
            return new SqlException(Kind.SYNTAX, source.render(unset.get().start(), sentence), failure);
        }
        Kind kind = syntax ? Kind.SYNTAX : compiling ? Kind.ANALYSIS : Kind.EXECUTION;
        HiveMessage message = HiveMessage.parse(describe(failure));
        List<Source> sources = new ArrayList<>();
        message.views().forEach(view -> sources.add(Source.ofView(view.name(), view.definition())));
        sources.add(source);

        Source innermost = sources.get(0);
        String sentence =
                (syntax ? "Syntax error: " : "") + message.sentence() + Names.suggest(message.sentence(), innermost);
        OptionalInt offset = message.place()
                .map(place -> OptionalInt.of(innermost.offset(place.line(), place.column())))
                .orElseGet(() -> Names.locate(message.sentence(), innermost));
        if (compiling && message.place().isEmpty() && message.views().isEmpty()) {
            Optional<String> inView = new BrokenViews(compiler).explain(source, sentence);
            if (inView.isPresent()) {
                return new SqlException(kind, inView.get(), failure);
            }
        }
        StringBuilder text = new StringBuilder(innermost.render(offset.orElse(0), sentence));
        for (int i = 0; i < message.views().size(); i++) {
            HiveMessage.View view = message.views().get(i);
            Source user = sources.get(i + 1);
            text.append(BrokenViews.usedHere(
                    user, user.offset(view.usedAt().line(), view.usedAt().column()), view.name(), view.alias()));
        }
        return new SqlException(kind, text.toString(), failure);
    }

    /** The compiler's own message if there is one, which carries the position; else that of the deepest cause. */
    private String describe(Throwable failure) {
        Throwable cause = Causes.of(failure).stream()
                .filter(e -> (e instanceof SemanticException || e instanceof ParseException) && e.getMessage() != null)
                .findFirst()
                .orElse(Causes.root(failure));
        String message = cause.getMessage();
        if (cause instanceof CommandProcessorException && (message == null || message.contains("return code"))) {
            return console.lines()
                    .filter(line -> !line.isBlank() && !line.contains("return code"))
                    .findFirst()
                    .orElse("Hive gave no reason for the failure")
                    .replaceFirst("^FAILED: ", "");
        }
        boolean internal = cause instanceof ClassCastException
                || cause instanceof NullPointerException
                || cause instanceof IndexOutOfBoundsException
                || cause instanceof Error;
        return message == null || internal
                ? "Hive failed with " + cause.getClass().getSimpleName() + (message == null ? "" : ": " + message)
                : message;
    }

    private SqlException atStart(Kind kind, String sentence, @Nullable Throwable cause) {
        return new SqlException(kind, source.render(0, sentence), cause);
    }
}
