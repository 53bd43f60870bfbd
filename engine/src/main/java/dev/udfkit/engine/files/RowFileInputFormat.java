package dev.udfkit.engine.files;

import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapred.SequenceFileInputFormat;

/**
 * Hadoop's format under another name. For the usual name Hive picks a vectorized reader of binary rows that fails
 * whenever a query leaves out the last column; for this one it vectorizes row by row.
 */
public final class RowFileInputFormat extends SequenceFileInputFormat<BytesWritable, BytesWritable> {}
