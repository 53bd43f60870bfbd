package dev.udfkit.engine.files;

import java.io.IOException;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;

/** A file that is read in two steps. Text is streamed in both, so that its types follow from every row. */
interface TableSource {
    /** Finds the columns. */
    StructTypeInfo scan() throws IOException;

    void copyTo(TableWriter writer) throws IOException;
}
