package dev.udfkit.runtime;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The host's list, lent for one call. An element is converted when the method asks for it. No field is final, since the
 * barrier that would follow the constructor keeps the JIT from reducing a loop over the view to one over the list.
 */
final class ListView extends AbstractList<@Nullable Object> {
    private ListAccess lists;
    private Object list;
    private @Nullable ArrayList<?> plain;
    private int size;
    private Reader<?> elements;

    ListView(ListAccess lists, Object list, Reader<?> elements) {
        this.lists = lists;
        this.list = list;
        this.elements = elements;
        plain = lists.plain(list);
        size = lists.length(list, plain);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public @Nullable Object get(int index) {
        // An inspector would give NULL.
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("the index lies outside the list");
        }
        return elements.readOrNull(lists.element(list, plain, index));
    }

    /** The inherited one serves every such list in the JVM, so the JIT could not see through it. */
    @Override
    public Iterator<@Nullable Object> iterator() {
        return new Elements(this);
    }

    /** Has the fields of the view and no reference to it, so that the JIT allocates neither. */
    private static final class Elements implements Iterator<@Nullable Object> {
        private ListAccess lists;
        private Object list;
        private @Nullable ArrayList<?> plain;
        private int size;
        private Reader<?> elements;
        private int next;

        Elements(ListView view) {
            lists = view.lists;
            list = view.list;
            plain = view.plain;
            size = view.size;
            elements = view.elements;
        }

        @Override
        public boolean hasNext() {
            return next < size;
        }

        @Override
        public @Nullable Object next() {
            if (next >= size) {
                throw new NoSuchElementException();
            }
            return elements.readOrNull(lists.element(list, plain, next++));
        }
    }
}
