package dev.udfkit.harness.call;

import static java.util.Objects.requireNonNull;

import dev.udfkit.runtime.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A {@code GenericUDTF}. Each row is copied as it is forwarded. */
final class TableInstance implements Instance {
    private static final int MAX_ROWS_PER_CALL = 1_000_000;

    private final Subject subject;
    private final GenericUDTF function;
    private final List<Outcome> forwarded = new ArrayList<>();
    private @Nullable ObjectInspector columns;
    private boolean collecting;

    TableInstance(Subject subject, GenericUDTF function) {
        this.subject = subject;
        this.function = function;
    }

    @Override
    public void configure() {
        HiveSettings.configure(function, function::configure);
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        List<String> names =
                IntStream.range(0, arguments.length).mapToObj(i -> "_col" + i).toList();
        columns = requireNonNull(
                function.initialize(ObjectInspectorFactory.getStandardStructObjectInspector(names, List.of(arguments))),
                "initialize returned null");
        return columns;
    }

    @Override
    public Outcome call(@Nullable Object[] arguments) throws HiveException {
        startCollecting();
        function.process(arguments.clone());
        return collected();
    }

    @Override
    public Outcome finish() throws HiveException {
        startCollecting();
        function.close();
        return collected();
    }

    /** The collector is set late, as in a task, so that it is not written into the plan. */
    private void startCollecting() {
        forwarded.clear();
        if (!collecting) {
            collecting = true;
            function.setCollector(row -> {
                if (forwarded.size() == MAX_ROWS_PER_CALL) {
                    throw new HiveException("one call forwarded more than " + MAX_ROWS_PER_CALL
                            + " rows, the most that the harness keeps");
                }
                forwarded.add(ResultReader.read(requireNonNull(columns), row));
            });
        }
    }

    private Outcome collected() {
        List<@Nullable Object> rows = new ArrayList<>();
        Outcome.LostDecimal lost = null;
        for (Outcome row : forwarded) {
            if (!row.succeeded()) {
                return row;
            }
            int width = ((StructObjectInspector) requireNonNull(columns))
                    .getAllStructFieldRefs()
                    .size();
            rows.add(row.value() instanceof Struct struct ? struct.values() : Collections.nCopies(width, null));
            lost = lost == null ? row.lostDecimal() : lost;
        }
        return new Outcome(rows, null, null, lost);
    }

    @Override
    public TableInstance shipped() {
        function.setCollector(null);
        collecting = false;
        return new TableInstance(subject, subject.copier().copy(GenericUDTF.class, function));
    }
}
