package dev.udfkit.runtime;

import java.lang.reflect.Array;
import java.util.AbstractList;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL array, or varargs, as a Java array. */
final class ArrayType extends SequenceType {
    private final Class<?> component;

    ArrayType(SqlType element, Class<?> component) {
        super(element);
        this.component = component;
    }

    @Override
    ArrayType resolve(Match match) {
        return new ArrayType(element.resolve(match), component);
    }

    @Override
    Iterable<?> elements(Object array) {
        int length = Array.getLength(array);
        return new AbstractList<@Nullable Object>() {
            @Override
            public @Nullable Object get(int index) {
                return load(array, index);
            }

            @Override
            public int size() {
                return length;
            }
        };
    }

    @Override
    @Nullable
    Reader<?> listLender(ListObjectInspector list, String subject) {
        return NumberArrays.reader(list, element, component, subject, true);
    }

    @Override
    Reader<?> listReader(ListObjectInspector list, String subject) {
        Reader<?> numbers = NumberArrays.reader(list, element, component, subject, false);
        if (numbers != null) {
            return numbers;
        }
        Reader<?> elements = element.reader(list.getListElementObjectInspector(), subject);
        return value -> {
            int length = list.getListLength(value);
            Object array = Array.newInstance(component, length);
            for (int i = 0; i < length; i++) {
                store(array, i, element.readNested(elements, list.getListElement(value, i), subject));
            }
            return array;
        };
    }

    /** Reads the last arguments of a call, given the values of all of them. */
    Reader<?> varargsReader(ObjectInspector[] inspectors, int first, String subject) {
        Reader<?>[] readers = new Reader<?>[inspectors.length - first];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = element.reader(inspectors[first + i], subject);
        }
        return arguments -> {
            Object array = Array.newInstance(component, readers.length);
            for (int i = 0; i < readers.length; i++) {
                store(array, i, element.readNested(readers[i], ((Object[]) arguments)[first + i], subject));
            }
            return array;
        };
    }

    // Array.get and Array.set are native calls, so the common arrays go round them.
    private static @Nullable Object load(Object array, int index) {
        if (array instanceof Object[]) {
            return ((Object[]) array)[index];
        } else if (array instanceof double[]) {
            return ((double[]) array)[index];
        } else if (array instanceof float[]) {
            return ((float[]) array)[index];
        } else if (array instanceof long[]) {
            return ((long[]) array)[index];
        } else if (array instanceof int[]) {
            return ((int[]) array)[index];
        }
        return Array.get(array, index);
    }

    private static void store(Object array, int index, @Nullable Object value) {
        if (value == null) {
            return;
        }
        if (array instanceof Object[]) {
            ((Object[]) array)[index] = value;
        } else if (array instanceof double[]) {
            ((double[]) array)[index] = (Double) value;
        } else if (array instanceof float[]) {
            ((float[]) array)[index] = (Float) value;
        } else if (array instanceof long[]) {
            ((long[]) array)[index] = (Long) value;
        } else if (array instanceof int[]) {
            ((int[]) array)[index] = (Integer) value;
        } else {
            Array.set(array, index, value);
        }
    }

    @Override
    long sizeOf(Object array) {
        int length = Array.getLength(array);
        return 16 + 8L * length + sizeOfAll(elements(array), length, element::sizeOf);
    }
}
