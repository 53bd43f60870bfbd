package dev.udfkit.runtime;

import java.util.ArrayList;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads SQL arrays into the common arrays of Java primitives, with no boxes. */
final class NumberArrays {
    /** How many arrays wait to be lent again, and the longest that may. At most 2 MB in all. */
    private static final int SPARES = 64;

    private static final int LONGEST_SPARE = 4096;

    private final ListAccess lists;
    private final String subject;
    private final @Nullable Object @Nullable [] spares;

    private NumberArrays(ListObjectInspector inspector, String subject, boolean lends) {
        lists = new ListAccess(inspector);
        this.subject = subject;
        spares = lends ? new Object[SPARES] : null;
    }

    /**
     * Null for any other component.
     *
     * @param lends whether a later row may be read into the same array
     */
    static @Nullable Reader<?> reader(
            ListObjectInspector list, SqlType element, Class<?> component, String subject, boolean lends) {
        ValueReader numbers = PrimitiveReaders.of(element, list.getListElementObjectInspector(), subject);
        NumberArrays arrays = new NumberArrays(list, subject, lends);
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
        ArrayList<?> plain = lists.plain(list);
        int length = lists.length(list, plain);
        long[] array = (long[]) spare(length);
        if (array == null || array.length != length) {
            array = keep(new long[length], length);
        }
        for (int i = 0; i < length; i++) {
            array[i] = PrimitiveReaders.requiredLong(reader, lists.element(list, plain, i), subject);
        }
        return array;
    }

    private int[] ints(Object list, LongReader reader) {
        ArrayList<?> plain = lists.plain(list);
        int length = lists.length(list, plain);
        int[] array = (int[]) spare(length);
        if (array == null || array.length != length) {
            array = keep(new int[length], length);
        }
        for (int i = 0; i < length; i++) {
            array[i] = (int) PrimitiveReaders.requiredLong(reader, lists.element(list, plain, i), subject);
        }
        return array;
    }

    private double[] doubles(Object list, DoubleReader reader) {
        ArrayList<?> plain = lists.plain(list);
        int length = lists.length(list, plain);
        double[] array = (double[]) spare(length);
        if (array == null || array.length != length) {
            array = keep(new double[length], length);
        }
        for (int i = 0; i < length; i++) {
            array[i] = PrimitiveReaders.requiredDouble(reader, lists.element(list, plain, i), subject);
        }
        return array;
    }

    private float[] floats(Object list, DoubleReader reader) {
        ArrayList<?> plain = lists.plain(list);
        int length = lists.length(list, plain);
        float[] array = (float[]) spare(length);
        if (array == null || array.length != length) {
            array = keep(new float[length], length);
        }
        for (int i = 0; i < length; i++) {
            array[i] = (float) PrimitiveReaders.requiredDouble(reader, lists.element(list, plain, i), subject);
        }
        return array;
    }

    /** An earlier array, perhaps of this length. */
    private @Nullable Object spare(int length) {
        return spares == null ? null : spares[length & (SPARES - 1)];
    }

    private <T> T keep(T array, int length) {
        if (spares != null && length <= LONGEST_SPARE) {
            spares[length & (SPARES - 1)] = array;
        }
        return array;
    }
}
