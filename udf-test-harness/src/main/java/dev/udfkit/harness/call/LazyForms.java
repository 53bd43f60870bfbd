package dev.udfkit.harness.call;

import dev.udfkit.harness.value.Values;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.ByteArrayRef;
import org.apache.hadoop.hive.serde2.lazy.LazyFactory;
import org.apache.hadoop.hive.serde2.lazy.LazyObjectBase;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.lazy.objectinspector.primitive.LazyObjectInspectorParametersImpl;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Values as Hive's lazy formats hold them: serialised bytes, parsed on demand. */
final class LazyForms {
    private static final byte[] SEPARATORS = {1, 2, 3, 4, 5, 6, 7, 8, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24};
    private static final byte ESCAPE = '\\';
    private static final Text NULL = new Text("\\N");
    private static final boolean[] NEEDS_ESCAPE = new boolean[256];

    static {
        NEEDS_ESCAPE[ESCAPE] = true;
        for (byte separator : SEPARATORS) {
            NEEDS_ESCAPE[separator] = true;
        }
    }

    private LazyForms() {}

    static Carrier text(TypeInfo type) {
        Carrier source = Form.WRITABLE.carrier(type);
        ObjectInspector lazyRow;
        try {
            lazyRow = LazyFactory.createLazyObjectInspector(
                    rowOf(type),
                    0,
                    new LazyObjectInspectorParametersImpl(true, ESCAPE, false, null, SEPARATORS, NULL),
                    ObjectInspectorFactory.ObjectInspectorOptions.JAVA);
        } catch (SerDeException e) {
            throw new IllegalArgumentException("a text table cannot hold " + type, e);
        }
        return carrier(lazyRow, LazyFactory::createLazyObject, plain -> {
            ByteStream.Output out = new ByteStream.Output();
            try {
                LazySimpleSerDe.serialize(
                        out, source.carry(plain), source.inspector(), SEPARATORS, 1, NULL, true, ESCAPE, NEEDS_ESCAPE);
            } catch (IOException | SerDeException e) {
                throw new IllegalArgumentException("cannot write " + Values.show(plain) + " as text", e);
            }
            return out.toByteArray();
        });
    }

    /** Only a field of a row can be NULL, so each value travels in a row of one column. */
    static TypeInfo rowOf(TypeInfo type) {
        return TypeInfoFactory.getStructTypeInfo(List.of("value"), List.of(type));
    }

    static Carrier carrier(
            ObjectInspector lazyRow,
            Function<ObjectInspector, LazyObjectBase> create,
            Function<@Nullable Object, byte[]> write) {
        StructObjectInspector struct = (StructObjectInspector) lazyRow;
        StructField field = struct.getAllStructFieldRefs().get(0);
        return new Carrier(field.getFieldObjectInspector(), plain -> {
            ByteArrayRef bytes = new ByteArrayRef();
            bytes.setData(write.apply(plain));
            LazyObjectBase row = create.apply(lazyRow);
            row.init(bytes, 0, bytes.getData().length);
            return struct.getStructFieldData(row, field);
        });
    }
}
