package dev.udfkit.runtime;

import dev.udfkit.annotation.Utf8;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.Text;

/** A string as {@link Utf8}: a view of the host's buffer, or a copy where the function may keep it. */
final class Utf8Type extends LeafType {
    private final boolean copies;

    Utf8Type(boolean copies) {
        super(TypeInfoFactory.stringTypeInfo);
        this.copies = copies;
    }

    @Override
    Reader<?> valueReader(ObjectInspector inspector, String subject) {
        Reader<Utf8> views = LeafReaders.views((PrimitiveObjectInspector) inspector);
        return copies ? Readers.of(views, value -> views.read(value).copy()) : views;
    }

    @Override
    Writer<Object> writer() {
        Text result = new Text();
        return value -> {
            Utf8 text = (Utf8) value;
            result.set(text.array(), text.offset(), text.length());
            return result;
        };
    }

    @Override
    long sizeOf(Object value) {
        return 40L + ((Utf8) value).length();
    }
}
