package dev.udfkit.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** It lives in this module because this one is built after the others. */
class ModuleArrowsTest {
    private static final Map<String, List<String>> MAY_USE = Map.of(
            "annotation", List.of(),
            "index", List.of(),
            "runtime", List.of("annotation"),
            "processor", List.of("annotation", "index"),
            "engine", List.of("annotation", "index", "runtime"),
            "harness", List.of("annotation", "index", "runtime", "engine"),
            "verifier", List.of("annotation", "index", "runtime", "engine", "harness"),
            "maven", List.of("index", "engine", "harness", "verifier"),
            "cli", List.of("index", "runtime", "engine", "harness", "verifier"));

    private final JavaClasses kit = new ClassFileImporter()
            .importPaths(List.of(
                            "udf-annotations",
                            "udf-index",
                            "udf-runtime",
                            "udf-processor",
                            "engine",
                            "udf-test-harness",
                            "udf-verifier",
                            "udf-maven-plugin",
                            "cli")
                    .stream()
                    .map(module -> Path.of("..", module, "target", "classes"))
                    .toList());

    @Test
    void eachPartUsesOnlyThoseBelowIt() {
        MAY_USE.forEach((part, allowed) -> noClasses()
                .that()
                .resideInAPackage(packageOf(part))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(MAY_USE.keySet().stream()
                        .filter(other -> !other.equals(part) && !allowed.contains(other))
                        .map(ModuleArrowsTest::packageOf)
                        .toArray(String[]::new))
                .check(kit));
        noClasses()
                .that()
                .resideInAnyPackage(packageOf("annotation"), packageOf("index"), packageOf("processor"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.hadoop..")
                .check(kit);
        noClasses()
                .that()
                .resideOutsideOfPackage(packageOf("maven"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.maven.plugin..")
                .check(kit);
    }

    private static String packageOf(String part) {
        return "dev.udfkit." + part + "..";
    }
}
