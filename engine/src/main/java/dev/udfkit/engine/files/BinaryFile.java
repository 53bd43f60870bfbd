package dev.udfkit.engine.files;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** An open file that states its own schema. */
interface BinaryFile extends Closeable {
    /** A struct of the columns. */
    TypeInfo rowType();

    /** The list of the next row's values, or null after the last. */
    @Nullable
    Object next() throws IOException;
}
