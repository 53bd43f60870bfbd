package dev.udfkit.engine.session;

import dev.udfkit.engine.fs.NioFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.mr.ExecDriver;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Partition;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;

/**
 * Finds the tables of a query that lie in the same folder, or one inside the other. Tez reads each table apart. A
 * MapReduce plan tells tables by their folders and would mix them up, so each is given a link of its own to read through.
 */
final class SharedFolders {
    /** By folder, then by the name of the table. */
    private final Map<Path, Map<String, Partition>> shared = new HashMap<>();

    SharedFolders(QueryPlan plan) throws HiveException {
        if (Utilities.getMRTasks(plan.getRootTasks()).isEmpty()) {
            return;
        }
        Map<Path, Map<String, Partition>> all = new HashMap<>();
        for (ReadEntity input : plan.getInputs()) {
            Table table = input.getTable();
            boolean whole = input.getType() == Entity.Type.TABLE && !table.isPartitioned();
            if ((whole || input.getType() == Entity.Type.PARTITION) && !table.isView() && table.getPath() != null) {
                Partition part = whole ? new Partition(table) : input.getPartition();
                all.computeIfAbsent(part.getDataLocation(), _ -> new HashMap<>())
                        .put(table.getFullyQualifiedName(), part);
            }
        }
        all.forEach((folder, readers) -> {
            Set<String> tables = new HashSet<>();
            for (Path above = folder; above != null; above = above.getParent()) {
                tables.addAll(all.getOrDefault(above, Map.of()).keySet());
            }
            if (tables.size() > 1) {
                shared.put(folder, readers);
            }
        });
    }

    boolean exist() {
        return !shared.isEmpty();
    }

    /** The plan must have no map joins: the planner has already mixed up their small sides. */
    void separate(QueryPlan plan, Context context) throws HiveException, IOException {
        for (ExecDriver stage : Utilities.getMRTasks(plan.getRootTasks())) {
            MapWork maps = stage.getWork().getMapWork();
            if (maps.getAliasToWork().size() > 1) {
                for (Map.Entry<Path, Map<String, Partition>> folder : shared.entrySet()) {
                    separate(maps, folder.getKey(), folder.getValue(), context);
                }
            }
        }
    }

    private static void separate(MapWork maps, Path folder, Map<String, Partition> readers, Context context)
            throws HiveException, IOException {
        List<String> aliases = new ArrayList<>(maps.getPathToAliases().getOrDefault(folder, List.of()));
        maps.removePathToAlias(folder);
        maps.removePathToPartitionInfo(folder);
        for (String alias : aliases) {
            PartitionDesc first =
                    Objects.requireNonNull(maps.getAliasToPartnInfo().get(alias));
            Partition part = readers.get(first.getTableDesc().getTableName());
            Path link = new Path(context.getMRTmpPath(), "link");
            java.nio.file.Path file = NioFileSystem.locate(link, context.getConf());
            Files.createDirectories(file.getParent());
            Files.createSymbolicLink(file, NioFileSystem.locate(folder, context.getConf()));
            maps.addPathToAlias(link, alias);
            maps.addPathToPartitionInfo(
                    link,
                    part != null && part.getTable().isPartitioned()
                            ? Utilities.getPartitionDesc(part, first.getTableDesc())
                            : first);
        }
    }
}
