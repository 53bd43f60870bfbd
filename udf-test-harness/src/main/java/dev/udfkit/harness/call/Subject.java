package dev.udfkit.harness.call;

import dev.udfkit.engine.internals.JdkAccess;
import dev.udfkit.harness.bytecode.OwnCode;
import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.WindowFunctionDescription;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A function under test: its class, and how to get a new instance of it. */
public final class Subject {
    /** The three kinds of function. */
    public enum Kind {
        SCALAR,
        AGGREGATE,
        TABLE
    }

    private static final ClassValue<Subject> BY_CLASS = new ClassValue<>() {
        @Override
        protected Subject computeValue(Class<?> type) {
            return new Subject(type, () -> construct(type), new OwnCode(type));
        }
    };

    static {
        // Hive cannot build even a struct inspector without reflecting into the JDK.
        JdkAccess.open();
    }

    private final Class<?> type;
    private final Kind kind;
    private final Callable<?> factory;
    private final OwnCode code;
    private final PlanCopier copier;
    private @Nullable SessionState session;

    private Subject(Class<?> type, Callable<?> factory, OwnCode code) {
        this.type = type;
        this.kind = kindOf(type).orElseThrow();
        this.factory = factory;
        this.code = code;
        this.copier = new PlanCopier(type.getClassLoader());
    }

    public static Subject of(Class<?> type) {
        if (kindOf(type).isEmpty()) {
            throw new IllegalArgumentException(type.getName()
                    + " is not a Hive function: it extends none of UDF, GenericUDF, UDAF, GenericUDAFResolver and"
                    + " GenericUDTF. For an annotated method, name the generated class, such as ClipUdf.");
        }
        return BY_CLASS.get(type);
    }

    /** A function that needs more than its no-argument constructor. */
    public static Subject of(Supplier<?> factory) {
        Subject plain = of(factory.get().getClass());
        return new Subject(plain.type, factory::get, plain.code);
    }

    @SuppressWarnings("deprecation") // Hive still runs the older styles.
    public static Optional<Kind> kindOf(Class<?> type) {
        if (UDF.class.isAssignableFrom(type) || GenericUDF.class.isAssignableFrom(type)) {
            return Optional.of(Kind.SCALAR);
        }
        if (UDAF.class.isAssignableFrom(type) || GenericUDAFResolver.class.isAssignableFrom(type)) {
            return Optional.of(Kind.AGGREGATE);
        }
        return GenericUDTF.class.isAssignableFrom(type) ? Optional.of(Kind.TABLE) : Optional.empty();
    }

    static <T> T construct(Class<T> type) throws ReflectiveOperationException {
        Constructor<T> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    public Class<?> type() {
        return type;
    }

    public Kind kind() {
        return kind;
    }

    public OwnCode code() {
        return code;
    }

    /** Whether Hive calls it by reflection, through a bridge that checks and converts the arguments. */
    public boolean isBridged() {
        return isBridged(type);
    }

    @SuppressWarnings("deprecation") // Hive still runs the older styles.
    public static boolean isBridged(Class<?> type) {
        return UDF.class.isAssignableFrom(type) || UDAF.class.isAssignableFrom(type);
    }

    /** Whether its {@code @UDFType} allows results to differ for equal arguments. */
    public boolean mayVary() {
        UDFType declared = type.getAnnotation(UDFType.class);
        return declared != null && (!declared.deterministic() || declared.stateful() || declared.runtimeConstant());
    }

    /** Whether it is an aggregate that Hive runs only over an ordered window, and so never in stages. */
    public boolean isWindowOnly() {
        WindowFunctionDescription window = type.getAnnotation(WindowFunctionDescription.class);
        return window != null && (window.impliesOrder() || window.pivotResult());
    }

    public boolean usesSession() {
        return code.calls("org/apache/hadoop/hive/ql/session/SessionState\\.");
    }

    boolean usesTaskContext() {
        return code.calls("org/apache/hadoop/hive/ql/exec/MapredContext\\.get\\(");
    }

    /** A new object of the function's class. */
    public Object create() throws Exception {
        return factory.call();
    }

    Instance instance(ObjectInspector[] arguments, boolean staged) throws Exception {
        return switch (kind) {
            case SCALAR -> ScalarInstance.of(this);
            case AGGREGATE -> new AggregateInstance(this, arguments, staged);
            case TABLE -> new TableInstance(this, (GenericUDTF) create());
        };
    }

    PlanCopier copier() {
        return copier;
    }

    /** A session that is never started, so it owns no files. */
    synchronized SessionState session() {
        if (session == null) {
            HiveConf settings = HiveSettings.defaults();
            settings.setClassLoader(type.getClassLoader());
            // With no id, a session prints the one that it makes up.
            settings.setVar(HiveConf.ConfVars.HIVE_SESSION_ID, "udfkit-harness");
            session = new SessionState(settings);
            session.setupQueryCurrentTimestamp();
        }
        return session;
    }
}
