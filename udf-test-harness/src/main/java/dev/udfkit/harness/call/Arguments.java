package dev.udfkit.harness.call;

import dev.udfkit.harness.value.Comparison;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The inspectors and objects of a sample under some conditions. */
public final class Arguments {
    private final List<Carrier> carriers;

    public Arguments(Sample sample, Conditions conditions) {
        this.carriers = conditions.carriers(sample);
    }

    public ObjectInspector[] inspectors() {
        ObjectInspector[] inspectors = new ObjectInspector[carriers.size()];
        Arrays.setAll(inspectors, i -> carriers.get(i).inspector());
        return inspectors;
    }

    public @Nullable Object[] carry(List<@Nullable Object> row) {
        @Nullable Object[] objects = new Object[carriers.size()];
        for (int i = 0; i < objects.length; i++) {
            objects[i] = carriers.get(i).carry(row.get(i));
        }
        return objects;
    }

    /** The first position whose object no longer holds the row's value, or -1. */
    int changed(List<@Nullable Object> row, @Nullable Object[] objects) {
        for (int i = 0; i < objects.length; i++) {
            if (!ResultReader.read(carriers.get(i).inspector(), objects[i])
                    .agreesWith(Outcome.of(row.get(i)), Comparison.EXACT)) {
                return i;
            }
        }
        return -1;
    }
}
