package dev.udfkit.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.harness.formats.Tallies;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import java.time.LocalDate;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFContextNGrams;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFCastFormat;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFExtractUnion;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFSize;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFTumbledWindow;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Functions that turn down every common type or value. */
class DiscoveryTest {
    public static class CountsOrderLines extends GenericUDFSize {
        @Override
        public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
            if (arguments.length != 1 || !arguments[0].getTypeName().equals("array<struct<qty:int,price:double>>")) {
                throw new UDFArgumentException("takes the lines of an order");
            }
            return super.initialize(arguments);
        }
    }

    @SuppressWarnings("deprecation") // The older style is the shortest to write.
    public static class LatestDay extends UDF {
        public Long evaluate(List<String> days) {
            if (days.size() < 2) {
                throw new IllegalArgumentException("takes several days");
            }
            return days.stream()
                    .mapToLong(day -> LocalDate.parse(day).toEpochDay())
                    .max()
                    .orElseThrow();
        }
    }

    @Test
    void aListWhoseElementsMustAllParseIsFound() {
        assertThat(FunctionContract.of(LatestDay.class).report().exercised()).isTrue();
    }

    @Test
    void aSerialisedFormatComesFromTheSafeFunctionsBesideItsReader() {
        assertThat(FunctionContract.of(Tallies.Read.class).verify().calls()).isPositive();
        assertThat(FunctionContract.of(Tallies.ReadFromTheEnd.class)
                        .allowingSideEffects()
                        .report()
                        .findings())
                .extracting(Finding::fault)
                .containsExactly(Fault.BACKING_ARRAY_PADDING);
        assertThat(Tallies.UNSAFE_CALLS).hasValue(0);
    }

    /** They need a type that their code spells out, an interval, a union, a number from their own code, and a NULL inside an array. */
    @ParameterizedTest
    @ValueSource(
            classes = {
                CountsOrderLines.class,
                GenericUDFTumbledWindow.class,
                GenericUDFExtractUnion.class,
                GenericUDFCastFormat.class,
                GenericUDAFContextNGrams.class
            })
    void rareArgumentsAreFound(Class<?> function) {
        assertThat(FunctionContract.of(function).report().exercised()).isTrue();
    }
}
