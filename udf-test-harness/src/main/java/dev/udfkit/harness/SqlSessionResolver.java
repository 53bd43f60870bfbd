package dev.udfkit.harness;

import dev.udfkit.harness.sql.HiveOnClassPath;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives each test one session, which JUnit closes with the test's store. */
final class SqlSessionResolver implements ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE =
            ExtensionContext.Namespace.create(SqlSessionResolver.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == SqlSession.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        if (context.getTestMethod().isEmpty()) {
            throw new ParameterResolutionException(
                    "Each test has its own SqlSession. Take it in the test or in a @BeforeEach method.");
        }
        try {
            HiveOnClassPath.check();
        } catch (IllegalStateException e) {
            throw new ParameterResolutionException(String.valueOf(e.getMessage()));
        }
        return context.getStore(NAMESPACE).computeIfAbsent(context.getUniqueId(), _ -> SqlSession.open());
    }
}
