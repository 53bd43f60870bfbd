package dev.udfkit.verifier.jar;

import dev.udfkit.index.FunctionEntry.Kind;
import java.util.Optional;
import java.util.stream.Stream;

/** What a class must extend for Hive to take it as a function. */
public enum BaseClass {
    UDF("exec/UDF", Kind.SCALAR),
    GENERIC_UDF("udf/generic/GenericUDF", Kind.SCALAR),
    GENERIC_UDTF("udf/generic/GenericUDTF", Kind.TABLE),
    UDAF("exec/UDAF", Kind.AGGREGATE),
    UDAF_RESOLVER("udf/generic/GenericUDAFResolver", Kind.AGGREGATE),
    PARTITIONED_TABLE_FUNCTION("udf/ptf/TableFunctionResolver", Kind.TABLE);

    private final String internalName;
    private final Kind kind;

    BaseClass(String name, Kind kind) {
        this.internalName = "org/apache/hadoop/hive/ql/" + name;
        this.kind = kind;
    }

    static Optional<BaseClass> named(String internalName) {
        return Stream.of(values())
                .filter(base -> base.internalName.equals(internalName))
                .findFirst();
    }

    public Kind kind() {
        return kind;
    }
}
