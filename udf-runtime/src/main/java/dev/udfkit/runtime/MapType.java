package dev.udfkit.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardMapObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A SQL map as a Java map. */
final class MapType extends SqlType {
    private final SqlType key;
    private final SqlType value;
    private final Supplier<Map<@Nullable Object, @Nullable Object>> factory;

    MapType(SqlType key, SqlType value, Supplier<Map<@Nullable Object, @Nullable Object>> factory) {
        this.key = key;
        this.value = value;
        this.factory = factory;
    }

    @Override
    boolean acceptsValue(TypeInfo type, Match match) {
        return type instanceof MapTypeInfo
                && key.accepts(((MapTypeInfo) type).getMapKeyTypeInfo(), match)
                && value.accepts(((MapTypeInfo) type).getMapValueTypeInfo(), match);
    }

    @Override
    SqlType resolve(Match match) {
        return new MapType(key.resolve(match), value.resolve(match), factory);
    }

    @Override
    TypeInfo typeInfo() {
        if (!(key.typeInfo() instanceof PrimitiveTypeInfo)) {
            throw new BadValueException("the key of a map must be a primitive type, but would be " + key);
        }
        return TypeInfoFactory.getMapTypeInfo(key.typeInfo(), value.typeInfo());
    }

    @Override
    Reader<?> valueReader(ObjectInspector inspector, String subject) {
        MapObjectInspector map = (MapObjectInspector) inspector;
        Reader<?> keys = key.reader(map.getMapKeyObjectInspector(), subject);
        Reader<?> values = value.reader(map.getMapValueObjectInspector(), subject);
        return withLazyNulls(map, data -> {
            Map<@Nullable Object, @Nullable Object> result = factory.get();
            for (Map.Entry<?, ?> entry : map.getMap(data).entrySet()) {
                Object readKey = keys.readOrNull(entry.getKey());
                Object readValue = values.readOrNull(entry.getValue());
                try {
                    result.put(readKey, readValue);
                } catch (NullPointerException e) {
                    throw readKey == null || readValue == null ? holdsNull(subject) : e;
                }
            }
            return result;
        });
    }

    @Override
    @Nullable
    Reader<?> lender(ObjectInspector inspector, String subject) {
        MapObjectInspector map = (MapObjectInspector) inspector;
        ObjectInspector keyInspector = map.getMapKeyObjectInspector();
        // Converting could make two keys one.
        if (!key.typeInfo().getTypeName().equals(keyInspector.getTypeName())
                || !key.readsOnDemand(keyInspector)
                || !value.readsOnDemand(map.getMapValueObjectInspector())) {
            return null;
        }
        Reader<?> keys = key.reader(keyInspector, subject);
        Reader<?> values = value.reader(map.getMapValueObjectInspector(), subject);
        HostKeys hostKeys = HostKeys.forType(key, (PrimitiveObjectInspector) keyInspector);
        return withLazyNulls(map, data -> new MapView(map.getMap(data), keys, values, hostKeys));
    }

    /** A lazy map can turn out to be NULL as it is parsed. */
    private static Reader<?> withLazyNulls(MapObjectInspector map, Reader<?> reader) {
        return map.getClass() == StandardMapObjectInspector.class
                ? reader
                : Readers.nullWhen(data -> map.getMapSize(data) < 0, reader);
    }

    @Override
    Writer<Object> writer() {
        WriterPool keys = new WriterPool(key);
        WriterPool values = new WriterPool(value);
        Map<@Nullable Object, @Nullable Object> result = new LinkedHashMap<>();
        return map -> {
            result.clear();
            int position = 0;
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) map).entrySet()) {
                if (entry.getKey() == null) {
                    throw new BadValueException("a map in the result has a null key");
                }
                result.put(keys.write(position, entry.getKey()), values.write(position, entry.getValue()));
                if (result.size() != ++position) {
                    throw new BadValueException("a map in the result has two keys that are equal in SQL");
                }
            }
            return result;
        };
    }

    @Override
    long sizeOf(Object data) {
        Map<?, ?> map = (Map<?, ?>) data;
        return 64
                + 48L * map.size()
                + SequenceType.sizeOfAll(map.keySet(), map.size(), key::sizeOf)
                + SequenceType.sizeOfAll(map.values(), map.size(), value::sizeOf);
    }

    @Override
    public String toString() {
        return "map<" + key + "," + value + ">";
    }
}
