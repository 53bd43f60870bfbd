package dev.udfkit.engine.exec;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.io.HiveInputFormat.HiveInputSplit;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;

/**
 * Gives one mapper many small files of a table, as Tez does. Each task copies a plan that lists every partition, so a
 * task for each file takes time in the square of their number.
 */
final class SplitGroups {
    /** So many tasks cost little. */
    private static final int FEW = 32;

    private SplitGroups() {}

    static List<List<InputSplit>> of(InputSplit[] splits, MapWork maps, JobConf job) throws IOException {
        if (splits.length <= FEW) {
            return Arrays.stream(splits).map(List::of).toList();
        }
        long largest = HiveConf.getLongVar(job, ConfVars.MAPRED_MAX_SPLIT_SIZE);
        List<List<InputSplit>> groups = new ArrayList<>();
        Object previous = null;
        long bytes = 0;
        for (InputSplit split : splits) {
            Object kind = kind(split, maps);
            if (!kind.equals(previous) || bytes + split.getLength() > largest) {
                groups.add(new ArrayList<>());
                bytes = 0;
            }
            groups.getLast().add(split);
            bytes += split.getLength();
            previous = kind;
        }
        return List.copyOf(groups);
    }

    /** Equal for splits that are read the same way. Combined and bucketed splits stand alone. */
    private static Object kind(InputSplit split, MapWork maps) throws IOException {
        return split instanceof HiveInputSplit file && split.getClass() == HiveInputSplit.class
                ? List.of(
                        file.inputFormatClassName(),
                        HiveFileFormatUtils.getFromPathRecursively(maps.getPathToAliases(), file.getPath(), null))
                : new Object();
    }
}
