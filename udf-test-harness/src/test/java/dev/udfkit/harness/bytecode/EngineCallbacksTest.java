package dev.udfkit.harness.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFSum;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFLower;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTFExplode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Harm in any method that an engine calls is found, not only in those that are found by name. */
class EngineCallbacksTest {
    static final class Table extends GenericUDTFExplode {
        @Override
        public void process(Object[] row) {
            new File("unused").deleteOnExit();
        }
    }

    static final class Scalar extends GenericUDFLower {
        @Override
        public void close() {
            new File("unused").deleteOnExit();
        }
    }

    @SuppressWarnings("deprecation") // Its base implements the older resolver interface.
    static final class Aggregate extends AbstractGenericUDAFResolver {
        @Override
        public GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo parameters) {
            return new GenericUDAFSum.GenericUDAFSumLong() {
                @Override
                public void close() {
                    new File("unused").deleteOnExit();
                }
            };
        }
    }

    private static SideEffects effectsOf(Class<?> function) {
        return new SideEffects(
                ClassFiles.of(function.getClassLoader()), function.getName().replace('.', '/'));
    }

    @ParameterizedTest
    @ValueSource(classes = {Table.class, Scalar.class, Aggregate.class})
    void findsHarm(Class<?> function) {
        assertThat(effectsOf(function).harm().map(SideEffects.Reach::effect)).contains("a file write");
    }

    @ParameterizedTest
    @ValueSource(classes = {GenericUDTFExplode.class, GenericUDFLower.class, GenericUDAFSum.class})
    void findsNoneInTheirBases(Class<?> function) {
        assertThat(effectsOf(function).harm()).isEmpty();
    }
}
