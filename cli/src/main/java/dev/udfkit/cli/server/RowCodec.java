package dev.udfkit.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.Column;
import dev.udfkit.engine.Row;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.jspecify.annotations.Nullable;

/** Packs rows into pages, each cell as a length and its text or bytes, and unpacks them into Thrift's columns. */
final class RowCodec {
    private static final int NULL = -1;

    private final List<Column> columns;
    private final boolean hasBinary;

    RowCodec(List<Column> columns) {
        this.columns = columns;
        this.hasBinary = columns.stream().anyMatch(column -> column.type().equals("binary"));
    }

    Page newPage() {
        return new Page();
    }

    Batch newBatch() {
        return new Batch();
    }

    final class Page {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final ByteBuffer length = ByteBuffer.allocate(Integer.BYTES);

        void add(Row row) {
            List<@Nullable String> cells = row.cells();
            List<@Nullable Object> values = hasBinary ? row.values() : null;
            for (int i = 0; i < cells.size(); i++) {
                String cell = cells.get(i);
                byte[] bytes = values != null && values.get(i) instanceof byte[] binary
                        ? binary
                        : cell == null ? null : cell.getBytes(UTF_8);
                out.writeBytes(
                        length.putInt(0, bytes == null ? NULL : bytes.length).array());
                if (bytes != null) {
                    out.writeBytes(bytes);
                }
            }
        }

        int size() {
            return out.size();
        }

        byte[] toByteArray() {
            return out.toByteArray();
        }
    }

    final class Batch {
        private final List<WireColumn<?>> values =
                columns.stream().<WireColumn<?>>map(WireColumn::of).toList();
        private int rows;
        private long bytes;

        /** Takes one row from a page. */
        void add(ByteBuffer page) {
            int start = page.position();
            for (WireColumn<?> column : values) {
                int length = page.getInt();
                byte[] cell = length == NULL ? null : new byte[length];
                if (cell != null) {
                    page.get(cell);
                }
                column.add(cell);
            }
            rows++;
            bytes += page.position() - start;
        }

        int rows() {
            return rows;
        }

        long bytes() {
            return bytes;
        }

        TRowSet toRowSet() {
            TRowSet set = new TRowSet(0, new ArrayList<>());
            set.setColumns(values.stream().map(WireColumn::build).toList());
            return set;
        }
    }
}
