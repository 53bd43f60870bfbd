package dev.udfkit.harness;

import dev.udfkit.harness.value.Fields;
import dev.udfkit.harness.value.HiveTypes;
import dev.udfkit.harness.value.Typed;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entry point of every assertion; import its methods statically. */
public final class UdfAssertions {
    private UdfAssertions() {}

    /** Starts an assertion on a {@code UDF} or a {@code GenericUDF}, hand-written or generated. */
    public static FunctionAssert assertThatFunction(Class<?> function) {
        return new FunctionAssert(FunctionContract.of(function));
    }

    /** The same, for a {@code GenericUDF} that needs more than its no-argument constructor. */
    public static FunctionAssert assertThatFunction(Supplier<?> instances) {
        return new FunctionAssert(FunctionContract.of(instances));
    }

    /** Starts an assertion on a {@code UDAF} or a {@code GenericUDAFResolver}. */
    public static AggregateAssert assertThatAggregate(Class<?> function) {
        return new AggregateAssert(FunctionContract.of(function));
    }

    /** Starts an assertion on a {@code GenericUDTF}. */
    public static TableFunctionAssert assertThatTableFunction(Class<?> function) {
        return new TableFunctionAssert(FunctionContract.of(function));
    }

    /** A row of a table, or the fields of a struct in order. {@code row((Object) null)} is one NULL. */
    public static List<@Nullable Object> row(@Nullable Object @Nullable ... values) {
        return new Fields(values);
    }

    /** A value of a stated Hive type, such as {@code typed("varchar(5)", "hello")}. */
    public static Typed typed(String hiveType, @Nullable Object value) {
        return new Typed(HiveTypes.parse(hiveType), value, false);
    }

    /** A NULL of a stated type. {@code nullOf("void")} is SQL's bare NULL. */
    public static Typed nullOf(String hiveType) {
        return typed(hiveType, null);
    }

    /** An argument that the function receives as a literal. It may be {@link #typed}. */
    public static Typed constant(@Nullable Object value) {
        return new Typed(HiveTypes.ofValue(value), value, true);
    }

    /** Starts an assertion on the rows of a query. */
    public static SqlResultAssert assertThat(SqlResult result) {
        return new SqlResultAssert(result);
    }
}
