package dev.udfkit.cli.remote;

import dev.udfkit.cli.session.Problems;
import dev.udfkit.engine.Session;
import dev.udfkit.engine.SqlException;
import dev.udfkit.engine.SqlException.Kind;
import dev.udfkit.engine.SqlText;
import dev.udfkit.engine.Statement;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Registers the functions of local jars in a server's session. The index is read here, and the classes there. */
final class RemoteJars {
    private final @Nullable String jarUri;
    private final Set<Path> added = new HashSet<>();

    RemoteJars(@Nullable String jarUri) {
        this.jarUri = jarUri;
    }

    void register(Path jar, Session session) {
        if (!added.add(jar)) {
            System.err.println(jar + " has changed, but a server's session keeps the classes that it has loaded."
                    + " Start udfkit again to run the new ones.");
            return;
        }
        List<FunctionEntry> functions = functionsOf(jar);
        String uri = uriOf(jar);
        try {
            run(session, "ADD JAR " + uri);
        } catch (SqlException e) {
            throw refusal("The server cannot read " + uri + ".", e);
        }
        for (FunctionEntry function : functions) {
            for (String name : function.names()) {
                try {
                    run(
                            session,
                            "CREATE TEMPORARY FUNCTION " + SqlText.identifier(name) + " AS "
                                    + SqlText.string(function.className()));
                } catch (SqlException e) {
                    throw refusal(
                            "The server cannot load " + function.className() + " from " + uri
                                    + ". Is that the same jar, and built for the server's Java?",
                            e);
                }
            }
        }
    }

    private static List<FunctionEntry> functionsOf(Path jar) {
        try {
            return FunctionIndex.in(jar).map(FunctionIndex::functions).orElse(List.of());
        } catch (IOException e) {
            throw new SqlException(Kind.EXECUTION, Problems.cannotRead(jar, e), e);
        }
    }

    private String uriOf(Path jar) {
        if (jarUri == null) {
            return jar.toAbsolutePath().normalize().toUri().toString();
        }
        return jarUri.endsWith(".jar") ? jarUri : jarUri.replaceFirst("/*$", "/") + jar.getFileName();
    }

    private static void run(Session session, String sql) {
        session.execute(Statement.of(sql)).drain();
    }

    private static SqlException refusal(String sentence, SqlException failure) {
        Throwable answer = failure.getCause() == null ? failure : failure.getCause();
        return new SqlException(
                failure.kind(),
                sentence + " Copy the jar to where the server can read it, and name that place with --jar-uri."
                        + "\nThe server said: " + answer.getMessage(),
                failure);
    }
}
