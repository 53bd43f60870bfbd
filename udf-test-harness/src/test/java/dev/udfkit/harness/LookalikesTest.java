package dev.udfkit.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFPercentileApprox;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFRank;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFnGrams;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBetween;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFCastFormat;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFCurrentDatabase;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFFromUnixTime;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFGrouping;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFInstr;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFLag;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFSQCountCheck;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFSortArrayByField;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTFJSONTuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Hive's own functions, where they only look as if they broke a law. */
class LookalikesTest {
    static Stream<Arguments> lookalikes() {
        return Stream.of(
                arguments("a decimal read as padded text", GenericUDFInstr.class, Fault.NARROW_TYPES),
                arguments("text that Hive converts by type", GenericUDFGrouping.class, Fault.NARROW_TYPES),
                arguments("a padded char as a name", GenericUDFSortArrayByField.class, Fault.NARROW_TYPES),
                arguments("keywords without an I", GenericUDFSortArrayByField.class, Fault.DEFAULT_ZONE_LOCALE),
                arguments("a flag shown as a keyword", GenericUDFBetween.class, Fault.DISPLAY_STRING),
                arguments("a code shown as a keyword", GenericUDFCastFormat.class, Fault.DISPLAY_STRING),
                arguments("a surplus argument", GenericUDFCurrentDatabase.class, Fault.DISPLAY_STRING),
                arguments("a tie for the last place", GenericUDAFnGrams.class, Fault.GROUP_STATE_LEAK),
                arguments("an option inside a list", GenericUDAFPercentileApprox.class, Fault.PARAMETER_LOST_IN_MERGE),
                arguments("a window function", GenericUDAFRank.class, Fault.CONSTANT_ASSUMED),
                arguments("a few bad values", GenericUDFSQCountCheck.class, Fault.CONSTANT_ASSUMED),
                arguments("no call works", GenericUDFLag.class, Fault.ASSUMED_REPRESENTATION),
                arguments("state for other types", GenericUDFFromUnixTime.class, Fault.REINITIALIZED_INSTANCE),
                arguments("keys kept from the first row", GenericUDTFJSONTuple.class, Fault.UDTF_STALE_ROW));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lookalikes")
    void isNotTakenForTheFault(String habit, Class<?> function, Fault fault) {
        ContractReport report = FunctionContract.of(function).report();

        assertThat(report.signatures()).isNotEmpty();
        assertThat(report.findings().stream().map(Finding::fault).toList())
                .as("%s", report)
                .doesNotContain(fault);
    }
}
