package dev.udfkit.harness;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entry point of every assertion; import its methods statically. */
public final class UdfAssertions {
    private UdfAssertions() {}

    /** A row of a table, or the fields of a struct in order. {@code row((Object) null)} is one NULL. */
    public static List<@Nullable Object> row(@Nullable Object @Nullable ... values) {
        return values == null ? Collections.singletonList(null) : Collections.unmodifiableList(Arrays.asList(values));
    }

    /** Starts an assertion on the rows of a query. */
    public static SqlResultAssert assertThat(SqlResult result) {
        return new SqlResultAssert(result);
    }
}
