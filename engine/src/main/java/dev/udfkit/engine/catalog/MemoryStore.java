package dev.udfkit.engine.catalog;

import dev.udfkit.engine.internals.Configurations;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.CurrentNotificationEventId;
import org.apache.hadoop.hive.metastore.api.ListPackageRequest;
import org.apache.hadoop.hive.metastore.api.ListStoredProcedureRequest;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Hive's storage interface over a {@link Catalog}. Some 150 of its methods serve a cluster alone (tokens, replication,
 * workload management). They stay abstract, and a call to one is reported as unsupported.
 */
abstract class MemoryStore implements FunctionStore, PartitionSearch, StatisticsStore, ConstraintStore {
    private static final Constructor<? extends MemoryStore> CONCRETE = defineConcreteSubclass();

    private Configuration conf;
    private final Catalog catalog;

    MemoryStore(Configuration conf) {
        this.conf = conf;
        this.catalog = Configurations.get(conf, Catalog.class);
    }

    static MemoryStore create(Configuration conf) throws ReflectiveOperationException {
        return CONCRETE.newInstance(conf);
    }

    /** The JVM, unlike the compiler, lets a concrete class leave methods out. */
    private static Constructor<? extends MemoryStore> defineConcreteSubclass() {
        String parent = Type.getInternalName(MemoryStore.class);
        String descriptor = Type.getMethodDescriptor(Type.VOID_TYPE, Type.getType(Configuration.class));
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, parent + "$Concrete", null, parent, null);
        MethodVisitor constructor = writer.visitMethod(0, "<init>", descriptor, null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitVarInsn(Opcodes.ALOAD, 1);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", descriptor, false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(2, 2);
        try {
            return MethodHandles.lookup()
                    .defineClass(writer.toByteArray())
                    .asSubclass(MemoryStore.class)
                    .getDeclaredConstructor(Configuration.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public boolean openTransaction() {
        catalog.begin();
        return true;
    }

    @Override
    public boolean commitTransaction() {
        return catalog.commit();
    }

    @Override
    public void rollbackTransaction() {
        catalog.rollback();
    }

    @Override
    public boolean isActiveTransaction() {
        return catalog.inTransaction();
    }

    @Override
    public String getMetastoreDbUuid() {
        return catalog.id;
    }

    @Override
    public void flushCache() {}

    @Override
    public void shutdown() {}

    @Override
    public List<String> getAllStoredProcedures(ListStoredProcedureRequest request) {
        return List.of();
    }

    @Override
    public List<String> listPackages(ListPackageRequest request) {
        return List.of();
    }

    @Override
    public CurrentNotificationEventId getCurrentNotificationEventId() {
        return new CurrentNotificationEventId(0);
    }
}
