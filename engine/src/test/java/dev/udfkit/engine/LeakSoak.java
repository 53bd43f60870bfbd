package dev.udfkit.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Run in a JVM of its own, by the soak profile. */
class LeakSoak {
    private record Usage(long heap, long metaspace, long threads, long files) {
        static Usage now(Path jar) throws InterruptedException {
            dropSoftReferences();
            // Weak maps drop their dead entries only when they are next used.
            useEngines(1, jar);
            dropSoftReferences();
            Thread.sleep(500);
            return new Usage(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getName().equals("Metaspace"))
                            .mapToLong(pool -> pool.getUsage().getUsed())
                            .sum(),
                    ManagementFactory.getThreadMXBean().getThreadCount(),
                    ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                            .getOpenFileDescriptorCount());
        }

        /** The collector clears them all before it gives up on a request. */
        private static void dropSoftReferences() {
            assertThatThrownBy(() -> new ArrayList<>((int) (Runtime.getRuntime().maxMemory() / 2)))
                    .isInstanceOf(OutOfMemoryError.class);
        }
    }

    @Test
    void aThousandEnginesLeaveNothingBehind(@TempDir Path folder) throws Exception {
        Path jar = TestJars.versioned(folder.resolve("f.jar"), 1);
        useEngines(200, jar);
        Usage before = Usage.now(jar);
        useEngines(1000, jar);
        Usage after = Usage.now(jar);
        System.out.println(before + " then " + after);
        assertThat(after.heap() - before.heap()).isLessThan(4 << 20);
        assertThat(after.metaspace() - before.metaspace()).isLessThan(3 << 20);
        assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + 2);
        assertThat(after.files()).isLessThanOrEqualTo(before.files() + 2);
    }

    private static void useEngines(int count, Path jar) {
        for (int i = 0; i < count; i++) {
            try (TestSession sql = new TestSession()) {
                sql.run("ADD JAR " + jar
                        + "; CREATE TEMPORARY FUNCTION ver AS 'demo.Version'; CREATE FUNCTION total AS 'demo.Total'");
                assertThat(sql.run("CREATE TABLE t AS SELECT 1 n; SELECT total(ver(n)) FROM t"))
                        .containsExactly("1");
            }
        }
    }
}
