package dev.udfkit.engine.files;

import java.io.IOException;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;

/** A text file that is streamed twice, so that its types follow from every row rather than from a sample. */
interface TextTable {
    /** The first pass, which finds the columns. */
    StructTypeInfo scan() throws IOException;

    /** The second pass. */
    void copyTo(TableWriter writer) throws IOException;
}
