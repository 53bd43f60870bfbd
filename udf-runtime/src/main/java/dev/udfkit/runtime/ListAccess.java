package dev.udfkit.runtime;

import java.util.ArrayList;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardListObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reaches the elements of one inspector's lists, and passes the inspector by where it would only index a list. */
@SuppressWarnings("NonApiType") // The exact class is what lets the JIT inline its methods.
final class ListAccess {
    private final ListObjectInspector inspector;
    private final boolean standard;

    ListAccess(ListObjectInspector inspector) {
        this.inspector = inspector;
        standard = inspector.getClass() == StandardListObjectInspector.class;
    }

    /** The list itself if it can be indexed directly. The other methods take this answer, so that loops ask once. */
    @Nullable
    ArrayList<?> plain(Object list) {
        return standard && list.getClass() == ArrayList.class ? (ArrayList<?>) list : null;
    }

    int length(Object list, @Nullable ArrayList<?> plain) {
        return plain != null ? plain.size() : inspector.getListLength(list);
    }

    @Nullable
    Object element(Object list, @Nullable ArrayList<?> plain, int index) {
        return plain != null ? plain.get(index) : inspector.getListElement(list, index);
    }
}
