package dev.udfkit.examples;

import static dev.udfkit.harness.UdfAssertions.assertThatAggregate;
import static dev.udfkit.harness.UdfAssertions.assertThatFunction;
import static dev.udfkit.harness.UdfAssertions.assertThatTableFunction;
import static dev.udfkit.harness.UdfAssertions.row;

import dev.udfkit.harness.FunctionContract;
import dev.udfkit.harness.SqlTestFiles;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LibraryTest {
    @Test
    void oneOfEachKind() {
        assertThatFunction(ClipUdf.class).given("hello", 2).returns("he").hasResultType("string");
        assertThatAggregate(MeanUdaf.class).over(1.0, null, 3.0).returns(2.0);
        assertThatTableFunction(TokensUdtf.class).given("a b").emits(row(0, "a"), row(1, "b"));
    }

    @TestFactory
    Stream<DynamicTest> everyFunctionKeepsItsContract() {
        return FunctionContract.allIn("dev.udfkit.examples");
    }

    @TestFactory
    Stream<DynamicTest> sqlFiles() {
        return SqlTestFiles.in("src/test/sql");
    }
}
