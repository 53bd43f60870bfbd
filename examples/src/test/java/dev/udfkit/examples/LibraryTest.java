package dev.udfkit.examples;

import dev.udfkit.harness.FunctionContract;
import dev.udfkit.harness.SqlTestFiles;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LibraryTest {
    @TestFactory
    Stream<DynamicTest> everyFunctionKeepsItsContract() {
        return FunctionContract.allIn("dev.udfkit.examples");
    }

    @TestFactory
    Stream<DynamicTest> sqlFiles() {
        return SqlTestFiles.in("src/test/sql");
    }
}
