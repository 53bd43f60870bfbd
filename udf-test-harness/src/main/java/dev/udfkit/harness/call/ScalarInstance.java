package dev.udfkit.harness.call;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.SettableUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A {@code GenericUDF}, or a simple {@code UDF} behind Hive's bridge. */
public final class ScalarInstance implements Instance {
    private final Subject subject;
    private final GenericUDF function;
    private @Nullable ObjectInspector result;

    private ScalarInstance(Subject subject, GenericUDF function) {
        this.subject = subject;
        this.function = function;
    }

    public static ScalarInstance of(Subject subject) throws Exception {
        Class<?> type = subject.type();
        return new ScalarInstance(
                subject,
                subject.isBridged()
                        ? new GenericUDFBridge(type.getSimpleName(), false, type.getName())
                        : (GenericUDF) subject.create());
    }

    public GenericUDF function() {
        return function;
    }

    @Override
    public void configure() {
        HiveSettings.configure(function, function::configure);
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        // The bridge finds its class by name.
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(subject.isBridged() ? subject.type().getClassLoader() : outer);
        try {
            result = requireNonNull(function.initialize(arguments), "initialize returned null");
            return result;
        } finally {
            thread.setContextClassLoader(outer);
        }
    }

    @Override
    public Outcome call(@Nullable Object[] arguments) throws HiveException {
        DeferredObject[] deferred = new DeferredObject[arguments.length];
        Arrays.setAll(deferred, i -> new DeferredJavaObject(arguments[i]));
        Outcome outcome = ResultReader.read(requireNonNull(result), function.evaluate(deferred));
        // Hive takes a constant result from the inspector, so the class that evaluate returns does not matter.
        return !outcome.succeeded() && result instanceof ConstantObjectInspector constant
                ? ResultReader.read(constant, constant.getWritableConstantValue())
                : outcome;
    }

    @Override
    public Outcome finish() throws IOException {
        function.close();
        return Outcome.NONE;
    }

    @Override
    public ScalarInstance shipped() {
        return new ScalarInstance(subject, subject.copier().copy(GenericUDF.class, function));
    }

    /** The steps of {@code FunctionRegistry.cloneGenericUDF}, whose class takes long to load. */
    @Override
    public ScalarInstance cloned() throws Exception {
        if (subject.isBridged()) {
            return of(subject);
        }
        GenericUDF clone = Subject.construct(function.getClass());
        function.copyToNewInstance(clone);
        if (function instanceof SettableUDF typed && typed.getTypeInfo() != null) {
            ((SettableUDF) clone).setTypeInfo(typed.getTypeInfo());
        }
        return new ScalarInstance(subject, clone);
    }
}
