package dev.udfkit.engine.exec;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;

/** Merges sorted runs through a binary heap. Among equal keys, the earlier run comes first. */
final class MergedRuns {
    private final SortedRun.Cursor[] cursors;
    private final int[] heap;
    private int size;

    MergedRuns(List<SortedRun.Cursor> runs) throws IOException {
        cursors = runs.toArray(SortedRun.Cursor[]::new);
        heap = new int[cursors.length];
        for (int run = 0; run < cursors.length; run++) {
            if (cursors[run].advance()) {
                heap[size++] = run;
            }
        }
        for (int parent = size / 2 - 1; parent >= 0; parent--) {
            siftDown(parent);
        }
    }

    /** Copies the next record; false after the last. */
    boolean next(BytesWritable key, BytesWritable value) throws IOException {
        if (size == 0) {
            return false;
        }
        SortedRun.Cursor first = cursors[heap[0]];
        int keyLength = SortBuffer.keyLength(first.bytes, first.record);
        int valueOffset = SortBuffer.HEADER + keyLength;
        key.set(first.bytes, first.record + SortBuffer.HEADER, keyLength);
        value.set(
                first.bytes,
                first.record + valueOffset,
                SortBuffer.recordSize(first.bytes, first.record) - valueOffset);
        if (!first.advance()) {
            heap[0] = heap[--size];
        }
        siftDown(0);
        return true;
    }

    private void siftDown(int from) {
        int run = heap[from];
        int at = from;
        for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && precedes(heap[child + 1], heap[child])) {
                child++;
            }
            if (!precedes(heap[child], run)) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = run;
    }

    private boolean precedes(int left, int right) {
        int order = SortBuffer.compareKeys(
                cursors[left].bytes, cursors[left].record, cursors[right].bytes, cursors[right].record);
        return order != 0 ? order < 0 : left < right;
    }
}
