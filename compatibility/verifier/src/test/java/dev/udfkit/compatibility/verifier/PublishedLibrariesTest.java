package dev.udfkit.compatibility.verifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.udfkit.compatibility.Checkout;
import dev.udfkit.compatibility.RealEngine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.verifier.Verifier;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.report.Report;
import dev.udfkit.verifier.report.TextReport;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Links four published libraries, and has a real JVM with stock Hive 4.1 confirm each miss. None of their code runs. */
class PublishedLibrariesTest {
    /**
     * What is known of a library.
     *
     * @param unloadable its classes that {@code Class.forName} refuses on stock Hive 4.1
     * @param unsafe some of its functions that open sockets or write files
     */
    record Published(List<String> jars, List<String> unloadable, List<String> unsafe) {}

    static Stream<Published> libraries() {
        return Stream.of(
                new Published(
                        List.of("hive-contrib"),
                        List.of("org.apache.hadoop.hive.contrib.serde2.s3.S3LogDeserializer"),
                        List.of("org.apache.hadoop.hive.contrib.genericudf.example.GenericUDFDBOutput")),
                new Published(
                        List.of("brickhouse"),
                        List.of("brickhouse.hive.hook.CompositePreExecuteHook", "brickhouse.hive.hook.PrintQueryHook"),
                        List.of("brickhouse.udf.sanity.WriteToGraphiteUDF", "brickhouse.udf.sanity.WriteToTSDBUDF")),
                new Published(
                        List.of("hivemall-core"),
                        List.of(
                                "hivemall.smile.classification.DecisionTree",
                                "hivemall.smile.regression.RegressionTree"),
                        List.of(
                                "hivemall.classifier.PerceptronUDTF",
                                "hivemall.fm.FactorizationMachineUDTF",
                                "hivemall.mf.MatrixFactorizationSGDUDTF")),
                new Published(
                        List.of("datasketches-hive", "datasketches-java", "datasketches-memory"),
                        List.of(),
                        List.of()));
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void everyLinkageErrorIsReal(Published library) throws IOException, InterruptedException {
        RealJars hive = RealJars.of(RealEngine.HIVE_4_1);
        List<Path> jars = library.jars().stream()
                .map(name -> Checkout.resolve("compatibility/verifier/target/published/" + name + ".jar"))
                .toList();
        Report report = Verifier.of(jars.get(0))
                .deployedWith(jars.subList(1, jars.size()))
                .resolver(hive)
                .linkageOnly(true)
                .verify();
        String text = report.findings().stream()
                .flatMap(finding -> TextReport.lines(finding).stream())
                .collect(Collectors.joining("\n"));
        Set<String> unsafe = report.findings().stream()
                .filter(finding -> finding.is(Fault.NOT_CALLED_UNSAFE))
                .map(Finding::className)
                .collect(Collectors.toSet());

        assertThat(library.unsafe()).isSubsetOf(unsafe);
        List<URL> urls = new ArrayList<>();
        for (Path jar : Stream.concat(hive.jars().stream(), jars.stream()).toList()) {
            urls.add(jar.toUri().toURL());
        }
        try (URLClassLoader real = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (String name : library.unloadable()) {
                assertThat(catchThrowable(() -> real.loadClass(name))).isInstanceOf(NoClassDefFoundError.class);
                assertThat(text).contains(name + ": fails to load");
            }
            assertThat(report.findings().stream()
                            .filter(finding -> finding.isError() && !finding.is(Fault.BAD_REGISTRATION))
                            .flatMap(finding -> finding.subjects().stream())
                            .distinct())
                    .noneMatch(subject -> exists(subject, real));
            for (Report.Judged judged : report.functions()) {
                String name = judged.function().className();
                if (catchThrowable(() -> real.loadClass(name).getDeclaredMethods()) != null) {
                    assertThat(report.findings())
                            .anyMatch(finding ->
                                    finding.isError() && finding.className().equals(name));
                }
            }
        }
    }

    /** Takes a class, {@code Class.field: type} or {@code Class.method(types): type}. */
    private static boolean exists(String subject, ClassLoader loader) {
        String head = subject.replaceFirst("[(:].*", "");
        String owner = head.equals(subject) ? subject : head.substring(0, head.lastIndexOf('.'));
        try {
            Class<?> type = loader.loadClass(owner);
            return head.equals(subject)
                    || Stream.concat(
                                    Stream.of(type.getFields()).map(PublishedLibrariesTest::describe),
                                    Stream.of(type.getMethods()).map(PublishedLibrariesTest::describe))
                            .anyMatch(member -> subject.equals(owner + "." + member));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static String describe(Field field) {
        return field.getName() + ": " + field.getType().getTypeName();
    }

    private static String describe(Method method) {
        return Stream.of(method.getParameterTypes())
                .map(Class::getTypeName)
                .collect(Collectors.joining(
                        ", ",
                        method.getName() + "(",
                        "): " + method.getReturnType().getTypeName()));
    }
}
