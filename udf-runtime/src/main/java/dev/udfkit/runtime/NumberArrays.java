package dev.udfkit.runtime;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardListObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads SQL arrays into the common arrays of Java primitives, with no boxes. */
final class NumberArrays {
    private final ListObjectInspector inspector;
    private final boolean standard;
    private final String subject;

    private NumberArrays(ListObjectInspector inspector, String subject) {
        this.inspector = inspector;
        this.subject = subject;
        standard = inspector.getClass() == StandardListObjectInspector.class;
    }

    /** Null for any other component. */
    static @Nullable Reader<?> reader(ListObjectInspector list, SqlType element, Class<?> component, String subject) {
        ValueReader numbers = PrimitiveReaders.of(element, list.getListElementObjectInspector(), subject);
        NumberArrays arrays = new NumberArrays(list, subject);
        if (numbers instanceof LongReader) {
            LongReader longs = (LongReader) numbers;
            if (component == long.class) {
                return value -> arrays.longs(value, longs);
            }
            return component == int.class ? value -> arrays.ints(value, longs) : null;
        }
        if (numbers instanceof DoubleReader) {
            DoubleReader doubles = (DoubleReader) numbers;
            return component == double.class
                    ? value -> arrays.doubles(value, doubles)
                    : value -> arrays.floats(value, doubles);
        }
        return null;
    }

    private long[] longs(Object list, LongReader reader) {
        List<?> plain = plain(list);
        long[] array = new long[length(list, plain)];
        for (int i = 0; i < array.length; i++) {
            array[i] = reader.read(element(list, plain, i, reader));
        }
        return array;
    }

    private int[] ints(Object list, LongReader reader) {
        List<?> plain = plain(list);
        int[] array = new int[length(list, plain)];
        for (int i = 0; i < array.length; i++) {
            array[i] = (int) reader.read(element(list, plain, i, reader));
        }
        return array;
    }

    private double[] doubles(Object list, DoubleReader reader) {
        List<?> plain = plain(list);
        double[] array = new double[length(list, plain)];
        for (int i = 0; i < array.length; i++) {
            array[i] = reader.read(element(list, plain, i, reader));
        }
        return array;
    }

    private float[] floats(Object list, DoubleReader reader) {
        List<?> plain = plain(list);
        float[] array = new float[length(list, plain)];
        for (int i = 0; i < array.length; i++) {
            array[i] = (float) reader.read(element(list, plain, i, reader));
        }
        return array;
    }

    /** The list itself, where the inspector would only index it. */
    private @Nullable List<?> plain(Object list) {
        return standard && list.getClass() == ArrayList.class ? (List<?>) list : null;
    }

    private int length(Object list, @Nullable List<?> plain) {
        return plain != null ? plain.size() : inspector.getListLength(list);
    }

    private Object element(Object list, @Nullable List<?> plain, int index, ValueReader reader) {
        Object element = plain != null ? plain.get(index) : inspector.getListElement(list, index);
        return SqlType.required(reader, element, subject);
    }
}
