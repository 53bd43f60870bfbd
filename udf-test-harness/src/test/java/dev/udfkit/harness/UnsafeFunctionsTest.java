package dev.udfkit.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.udfkit.harness.bytecode.ClassFiles;
import dev.udfkit.harness.bytecode.SideEffects;
import dev.udfkit.harness.report.ContractReport;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.harness.report.Finding;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFCurrentGroups;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFReflect;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFReflect2;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTFGetSQLSchema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** None of these functions could do harm if it were called: each dangerous line is behind a switch that stays off. */
@SuppressWarnings("deprecation") // A simple UDF is the shortest to write.
class UnsafeFunctionsTest {
    private static final AtomicInteger CALLS = new AtomicInteger();

    public abstract static class Guarded extends UDF {
        volatile boolean armed;

        public String evaluate(String text) throws Exception {
            CALLS.incrementAndGet();
            if (armed) {
                act(text);
            }
            return text;
        }

        abstract void act(String text) throws Exception;
    }

    public static class Connects extends Guarded {
        @Override
        void act(String text) throws IOException {
            new Socket(InetAddress.getLoopbackAddress(), text.length()).close();
        }
    }

    public static class Resolves extends Guarded {
        @Override
        void act(String text) throws IOException {
            InetAddress.getAllByName(text);
        }
    }

    public static class StartsAProcessInALambda extends Guarded {
        @Override
        void act(String text) throws Exception {
            Callable<Process> start = new ProcessBuilder(text)::start;
            start.call();
        }
    }

    public static class WritesThroughALibrary extends Guarded {
        @Override
        void act(String text) throws IOException {
            org.apache.commons.io.FileUtils.writeStringToFile(new File(text), text, UTF_8);
        }
    }

    public static class WritesThroughAnInterface extends Guarded {
        interface Sink {
            void put(String text) throws IOException;
        }

        static class FileSink implements Sink {
            @Override
            public void put(String text) throws IOException {
                Files.writeString(Path.of(text), text);
            }
        }

        private final Sink sink = new FileSink();

        @Override
        void act(String text) throws IOException {
            sink.put(text);
        }
    }

    public static class Exits extends Guarded {
        @Override
        @SuppressWarnings("SystemExitOutsideMain") // That is the fault.
        void act(String text) {
            System.exit(1);
        }
    }

    public static class ReadsAResource extends Guarded {
        @Override
        void act(String text) throws IOException {
            getClass().getResource("words.txt").openStream().close();
        }

        public static void main(String[] arguments) throws IOException {
            Files.delete(Path.of(arguments[0]));
        }
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Connects.class,
                Resolves.class,
                StartsAProcessInALambda.class,
                WritesThroughALibrary.class,
                WritesThroughAnInterface.class
            })
    void isNotCalled(Class<?> function) {
        int calls = CALLS.get();

        ContractReport report = FunctionContract.of(function).report();

        assertThat(CALLS).hasValue(calls);
        assertThat(report.passed()).isFalse();
        assertThat(report.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.fault()).isEqualTo(Fault.NOT_CALLED_UNSAFE);
            assertThat(finding.evidence()).contains(function.getName() + ".act");
        });
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                GenericUDFReflect.class,
                GenericUDFReflect2.class,
                GenericUDFCurrentGroups.class,
                GenericUDTFGetSQLSchema.class
            })
    void reflectionAndTheEnginesOwnServicesCountAsUnsafe(Class<?> function) {
        assertThat(new SideEffects(
                                ClassFiles.of(function.getClassLoader()),
                                function.getName().replace('.', '/'))
                        .harm())
                .isPresent();
    }

    @Test
    void isCalledOnceTheUserSaysSo() {
        assertThat(FunctionContract.of(WritesThroughAnInterface.class)
                        .allowingSideEffects()
                        .verify()
                        .exercised())
                .isTrue();
    }

    @Test
    void anExitIsItsOwnFinding() {
        assertThat(FunctionContract.of(Exits.class).report().findings())
                .extracting(Finding::fault)
                .containsExactly(Fault.EXIT_CALLED);
        assertThat(FunctionContract.of(Exits.class).allowingExit().report().passed())
                .isTrue();
    }

    @Test
    void readingAResourceAndUnreachableCodeAreSafe() {
        assertThat(FunctionContract.of(ReadsAResource.class).report().passed()).isTrue();
    }
}
