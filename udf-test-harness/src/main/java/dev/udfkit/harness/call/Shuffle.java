package dev.udfkit.harness.call;

import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.PlainValues;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryFactory;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A plain value as bytes, in the format that Hive uses between stages. */
public final class Shuffle {
    private Shuffle() {}

    public static byte[] write(TypeInfo type, @Nullable Object plain) {
        Carrier source = Form.WRITABLE.carrier(type);
        ByteStream.Output out = new ByteStream.Output();
        try {
            LazyBinarySerDe.serializeStruct(out, new Object[] {source.carry(plain)}, List.of(source.inspector()));
        } catch (SerDeException e) {
            throw new IllegalArgumentException("cannot serialise " + Values.show(plain), e);
        }
        return out.toByteArray();
    }

    public static @Nullable Object read(TypeInfo type, byte[] bytes) {
        Carrier lazy = carrier(type, plain -> bytes);
        return PlainValues.read(lazy.inspector(), lazy.carry(null));
    }

    static Carrier carrier(TypeInfo type) {
        return carrier(type, plain -> write(type, plain));
    }

    private static Carrier carrier(TypeInfo type, Function<@Nullable Object, byte[]> bytes) {
        return LazyForms.carrier(
                LazyBinaryUtils.getLazyBinaryObjectInspectorFromTypeInfo(LazyForms.rowOf(type)),
                LazyBinaryFactory::createLazyBinaryObject,
                bytes);
    }

    /** Fails if the inspector cannot read the value. */
    static void check(ObjectInspector inspector, @Nullable Object value) throws SerDeException {
        LazyBinarySerDe.serialize(
                new ByteStream.Output(), value, inspector, false, new LazyBinarySerDe.BooleanRef(true));
    }
}
