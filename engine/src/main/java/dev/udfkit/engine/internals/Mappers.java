package dev.udfkit.engine.internals;

import java.lang.reflect.Field;
import org.apache.hadoop.hive.ql.exec.AbstractMapOperator;
import org.apache.hadoop.hive.ql.exec.mr.ExecMapper;

/**
 * ExecMapper reports "done" in a static field that every record reader in the JVM obeys, so that one query's LIMIT
 * would cut another short. Asking its operator first means that the field is never set.
 */
public final class Mappers {
    private static final Field OPERATOR = Reach.field(ExecMapper.class, "mo");

    private Mappers() {}

    public static AbstractMapOperator operator(ExecMapper mapper) {
        return Reach.get(OPERATOR, mapper);
    }
}
