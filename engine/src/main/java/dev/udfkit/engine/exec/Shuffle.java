package dev.udfkit.engine.exec;

import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Holds the sorted output of a stage's mappers, in memory while the JVM's budget lasts and then in one file. */
final class Shuffle implements AutoCloseable {
    /** What all shuffles in the JVM may keep in memory between their mappers and reducers. */
    private static final AtomicLong SHARED_BUDGET =
            new AtomicLong(Runtime.getRuntime().maxMemory() / 8);

    private final int partitions;
    private final Path folder;
    private final AtomicLong budget;
    private final NavigableMap<Integer, List<SortedRun>> runsByMapper = new TreeMap<>();
    private long reserved;
    private @Nullable FileChannel spill;
    private long spilled;
    private boolean closed;

    Shuffle(int partitions, Path folder) {
        this(partitions, folder, SHARED_BUDGET);
    }

    Shuffle(int partitions, Path folder, AtomicLong budget) {
        if (partitions > SortBuffer.MAX_PARTITIONS) {
            throw new SqlException(
                    SqlException.Kind.LIMIT,
                    "A stage can have " + SortBuffer.MAX_PARTITIONS + " reducers, not " + partitions + ".");
        }
        this.partitions = partitions;
        this.folder = folder;
        this.budget = budget;
    }

    SortBuffer writer(int mapper) {
        return new SortBuffer(partitions, this, mapper);
    }

    /** Makes room for a run of known size. */
    synchronized SortedRun allocate(int mapper, int bytes) throws IOException {
        if (closed) {
            throw new ClosedChannelException();
        }
        SortedRun run;
        if (budget.addAndGet(-bytes) >= 0) {
            reserved += bytes;
            run = SortedRun.inMemory(partitions, bytes);
        } else {
            budget.addAndGet(bytes);
            if (spill == null) {
                Path file = Files.createTempFile(Files.createDirectories(folder), "shuffle", null);
                spill = FileChannel.open(
                        file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
            }
            run = SortedRun.inFile(partitions, spill, spilled);
            spilled += bytes;
        }
        runsByMapper.computeIfAbsent(mapper, _ -> new ArrayList<>()).add(run);
        return run;
    }

    /** Merges in the order of the mappers, so that equal keys arrive the same way each time. */
    synchronized MergedRuns reader(int partition) throws IOException {
        return new MergedRuns(runsByMapper.values().stream()
                .flatMap(List::stream)
                .map(run -> run.cursor(partition))
                .toList());
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        budget.addAndGet(reserved);
        reserved = 0;
        if (spill != null) {
            spill.close();
        }
    }
}
