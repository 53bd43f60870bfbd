package dev.udfkit.engine.internals;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hive.common.util.AnnotationUtils;
import org.jspecify.annotations.Nullable;

/**
 * Two of Hive's listings keep only the low byte of each character, and the result is then read as UTF-8. Users' text is
 * kept whole here. The descriptions of built-in functions print as Hive prints them, which its own tests expect.
 */
public final class Utf8Listings {
    private static final String DDL = "org.apache.hadoop.hive.ql.ddl.";

    private Utf8Listings() {}

    static void install() {
        Redirects.calls(DDL + "function.desc.DescFunctionOperation", "getAnnotation", Utf8Listings.class);
        Redirects.calls(DDL + "table.column.show.ShowColumnsOperation", "writeBytes", Utf8Listings.class);
    }

    /** A function's description, with a character for each of its UTF-8 bytes. */
    public static <T extends Annotation> @Nullable T getAnnotation(Class<?> function, Class<T> kind) {
        T description = AnnotationUtils.getAnnotation(function, kind);
        if (description == null || FunctionRegistry.isBuiltInFuncClass(function)) {
            return description;
        }
        InvocationHandler encoding = (proxy, method, arguments) ->
                new String(((String) method.invoke(description)).getBytes(UTF_8), ISO_8859_1);
        return kind.cast(Proxy.newProxyInstance(kind.getClassLoader(), new Class<?>[] {kind}, encoding));
    }

    public static void writeBytes(DataOutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
