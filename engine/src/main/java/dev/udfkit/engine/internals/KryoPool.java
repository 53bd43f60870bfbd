package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.Kryo;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.io.Input;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.serializers.CollectionSerializer;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.util.DefaultClassResolver;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.util.IdentityMap;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.util.ObjectMap;
import org.apache.hive.com.esotericsoftware.kryo.kryo5.util.Pool;

/**
 * Hive's pooled Kryo instances remember classes by name, so a rebuilt jar would run its old code and a closed session's
 * classes would never unload. This pool makes them forget every class that came from a session.
 */
final class KryoPool extends Pool<Kryo> {
    private static final ClassLoader HIVE = Kryo.class.getClassLoader();
    private static final Class<?> MULTIMAP_VALUES =
            Reach.type("org.apache.hive.com.google.common.collect.AbstractMapBasedMultimap$WrappedList");
    private static final Field BY_CLASS = Reach.field(DefaultClassResolver.class, "classToRegistration");
    private static final Field BY_NAME = Reach.field(DefaultClassResolver.class, "nameToClass");
    private static final Field LAST_CLASS = Reach.field(DefaultClassResolver.class, "memoizedClass");
    private static final Field LAST_REGISTRATION = Reach.field(DefaultClassResolver.class, "memoizedClassValue");

    private KryoPool() {
        super(true, true, 32);
    }

    static void install() {
        Reach.set(Reach.field(SerializationUtilities.class, "kryoPool"), null, new KryoPool());
    }

    @Override
    protected Kryo create() {
        Kryo kryo = SerializationUtilities.createNewKryo();
        kryo.addDefaultSerializer(MULTIMAP_VALUES, new AsArrayList());
        return kryo;
    }

    /** For an IN list of mixed types Hive leaves a view of its own multimap in the plan, which Kryo cannot rebuild. */
    private static final class AsArrayList extends CollectionSerializer<Collection<?>> {
        @Override
        protected Collection<?> create(Kryo kryo, Input input, Class<? extends Collection<?>> type, int size) {
            return new ArrayList<>(size);
        }
    }

    @Override
    protected void reset(Kryo kryo) {
        kryo.reset();
        kryo.setClassLoader(HIVE);
        Object resolver = kryo.getClassResolver();
        IdentityMap<Class<?>, ?> byClass = Reach.get(BY_CLASS, resolver);
        for (Iterator<Class<?>> types = byClass.keys(); types.hasNext(); ) {
            if (isForeign(types.next())) {
                types.remove();
            }
        }
        ObjectMap<String, Class<?>> byName = Reach.get(BY_NAME, resolver);
        if (byName != null) {
            for (Iterator<Class<?>> types = byName.values(); types.hasNext(); ) {
                if (isForeign(types.next())) {
                    types.remove();
                }
            }
        }
        Reach.set(LAST_CLASS, resolver, null);
        Reach.set(LAST_REGISTRATION, resolver, null);
    }

    /** A project's own classes count too: one session sees them, and the next may hold a jar with the same names. */
    private static boolean isForeign(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != null
                && !loader.equals(ClassLoader.getPlatformClassLoader())
                && !(loader.equals(HIVE) && type.getName().startsWith("org.apache."));
    }
}
