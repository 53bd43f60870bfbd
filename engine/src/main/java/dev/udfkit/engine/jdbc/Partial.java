package dev.udfkit.engine.jdbc;

import dev.udfkit.engine.SqlException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.Wrapper;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The base of an object that implements part of a JDBC interface, whose hundreds of other methods answer that they are
 * not supported. Each public method of a subclass must be one of the interface's.
 */
abstract class Partial<T extends Wrapper> {
    private static final Object[] NO_ARGUMENTS = {};
    private static final Set<String> ALLOWED_WHEN_CLOSED = Set.of("close", "isClosed", "isValid", "abort");
    private static final Map<Class<?>, Map<Method, Method>> IMPLEMENTATIONS = new ConcurrentHashMap<>();

    private final Class<? extends T> api;
    private final T self;

    Partial(Class<? extends T> api) {
        this.api = api;
        Map<Method, Method> methods = IMPLEMENTATIONS.computeIfAbsent(getClass(), type -> match(api, type));
        InvocationHandler handler = (proxy, method, arguments) ->
                call(methods.get(method), method, arguments == null ? NO_ARGUMENTS : arguments);
        self = api.cast(Proxy.newProxyInstance(Partial.class.getClassLoader(), new Class<?>[] {api}, handler));
    }

    /** This object as clients see it. */
    final T self() {
        return self;
    }

    boolean usable() {
        return true;
    }

    /** Answers a method that has no implementation of its own. */
    @Nullable
    Object otherwise(Method method, Object[] arguments) throws SQLException, ReflectiveOperationException {
        throw unsupported(api.getSimpleName() + "." + method.getName());
    }

    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(self);
    }

    public <U> U unwrap(Class<U> type) throws SQLException {
        if (!isWrapperFor(type)) {
            throw new SQLException("This is not a " + type.getName() + ".");
        }
        return type.cast(self);
    }

    static SQLException unsupported(String what) {
        return new SQLFeatureNotSupportedException(what + " is not supported.", "0A000");
    }

    static SQLException translate(SqlException e) {
        String state = e.kind().sqlState();
        return switch (e.kind()) {
            case SYNTAX, ANALYSIS -> new SQLSyntaxErrorException(e.getMessage(), state, e);
            case UNSUPPORTED -> new SQLFeatureNotSupportedException(e.getMessage(), state, e);
            case TIMEOUT -> new SQLTimeoutException(e.getMessage(), state, e);
            default -> new SQLException(e.getMessage(), state, e);
        };
    }

    @SuppressWarnings("ReferenceEquality") // This is the proxy's own equals.
    private @Nullable Object call(@Nullable Method implementation, Method method, Object[] arguments) throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? self == arguments[0] : method.invoke(this, arguments);
        }
        if (!usable() && !ALLOWED_WHEN_CLOSED.contains(method.getName())) {
            throw new SQLException("This " + api.getSimpleName() + " is closed.", "08003");
        }
        try {
            return implementation == null ? otherwise(method, arguments) : implementation.invoke(this, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException() instanceof SqlException failure ? translate(failure) : e.getTargetException();
        }
    }

    private static Map<Method, Method> match(Class<?> api, Class<?> type) {
        Map<Method, Method> methods = new HashMap<>();
        for (Method own : type.getMethods()) {
            if (own.getDeclaringClass() != Object.class && !Modifier.isStatic(own.getModifiers())) {
                try {
                    methods.put(api.getMethod(own.getName(), own.getParameterTypes()), own);
                } catch (NoSuchMethodException e) {
                    throw new IllegalStateException(own + " is not a method of " + api, e);
                }
            }
        }
        return methods;
    }
}
