package dev.udfkit.harness.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.harness.value.Values;
import dev.udfkit.runtime.PlainValues;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The kinds of object in which engines pass a value. */
public enum Form {
    WRITABLE("writables"),
    JAVA("Java objects"),
    PADDED("writables whose buffers are longer than their content"),
    REUSED("writables that the next row overwrites"),
    LAZY_TEXT("the lazy objects of a text table"),
    LAZY_BINARY("the lazy objects of a shuffle"),
    OPAQUE("objects that only their inspector can read"),
    FOREIGN_CONSTANT("another engine's constant inspector");

    private static final byte FILLER = 'Z';
    /** A byte of each kind that a function may count or look for. */
    private static final byte[] LEFTOVER = " 7,\u00e9z".getBytes(UTF_8);

    private static final Map<Key, Carrier> CARRIERS = new ConcurrentHashMap<>();

    private record Key(Form form, TypeInfo type) {}

    private final String description;

    Form(String description) {
        this.description = description;
    }

    /** A literal always comes as a writable, whatever form the columns have. Hive has no literal of a union. */
    public Carrier carrier(Parameter parameter) {
        boolean literal = parameter.isConstant() && !hasUnion(parameter.type());
        return literal ? constant(parameter) : carrier(parameter.type());
    }

    /** Carriers hold no state and are shared, except one that overwrites its objects. */
    public Carrier carrier(TypeInfo type) {
        if (this == REUSED) {
            return newCarrier(type);
        }
        Key key = new Key(this, type);
        Carrier carrier = CARRIERS.get(key);
        if (carrier == null) {
            carrier = newCarrier(type);
            CARRIERS.put(key, carrier);
        }
        return carrier;
    }

    private Carrier newCarrier(TypeInfo type) {
        ObjectInspector writable = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
        // Hive's own converters and lazy objects mishandle unions, which would be blamed on the function.
        boolean plainOnly = this != JAVA && this != PADDED && hasUnion(type);
        return switch (plainOnly ? WRITABLE : this) {
            case WRITABLE, FOREIGN_CONSTANT -> new Carrier(writable, plain -> writable(type, plain, false));
            case PADDED -> new Carrier(writable, plain -> writable(type, plain, true));
            case JAVA ->
                new Carrier(
                        TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(type),
                        plain -> structAsArray(
                                type,
                                ObjectInspectorUtils.copyToStandardJavaObject(writable(type, plain, false), writable)));
            case REUSED -> {
                Carrier java = JAVA.carrier(type);
                Converter overwriting = ObjectInspectorConverters.getConverter(java.inspector(), writable);
                yield new Carrier(writable, plain -> overwriting.convert(java.carry(plain)));
            }
            case LAZY_TEXT -> LazyForms.text(type);
            case LAZY_BINARY -> Shuffle.carrier(type);
            case OPAQUE ->
                new Carrier(
                        OpaqueInspectors.of(type), plain -> OpaqueInspectors.hide(type, writable(type, plain, false)));
        };
    }

    private static boolean hasUnion(TypeInfo type) {
        return type.getTypeName().contains("uniontype<");
    }

    private Carrier constant(Parameter parameter) {
        TypeInfo type = parameter.type();
        Object value = writable(type, parameter.value(), this == PADDED);
        ConstantObjectInspector inspector = ObjectInspectorUtils.getConstantObjectInspector(
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type), value);
        return new Carrier(
                this == FOREIGN_CONSTANT ? OpaqueInspectors.disguise(inspector) : inspector,
                plain -> inspector.getWritableConstantValue());
    }

    /** Table functions and {@code named_struct} pass a struct as an array; others pass a list. */
    private static @Nullable Object structAsArray(TypeInfo type, @Nullable Object value) {
        return type instanceof StructTypeInfo && value instanceof List<?> fields ? fields.toArray() : value;
    }

    private static @Nullable Object writable(TypeInfo type, @Nullable Object plain, boolean padded) {
        return Values.mapLeaves(PlainValues.write(type, plain), leaf -> resize(leaf, padded));
    }

    private static Object resize(Object leaf, boolean padded) {
        if (leaf instanceof Text text) {
            Text resized = new Text();
            resized.set(buffer(text.getBytes(), text.getLength(), padded));
            resized.set(text);
            return resized;
        }
        if (leaf instanceof BytesWritable bytes) {
            return new BytesWritable(buffer(bytes.getBytes(), bytes.getLength(), padded), bytes.getLength());
        }
        return leaf;
    }

    private static byte[] buffer(byte[] content, int length, boolean padded) {
        if (!padded) {
            return Arrays.copyOf(content, length);
        }
        // What an earlier row leaves behind looks like data, so the tail has the content inside it.
        byte[] buffer = Arrays.copyOf(content, 2 * length + 1 + LEFTOVER.length);
        buffer[length] = FILLER;
        System.arraycopy(content, 0, buffer, length + 1, length);
        System.arraycopy(LEFTOVER, 0, buffer, 2 * length + 1, LEFTOVER.length);
        return buffer;
    }

    @Override
    public String toString() {
        return description;
    }
}
