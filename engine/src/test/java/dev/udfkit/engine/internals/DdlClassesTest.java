package dev.udfkit.engine.internals;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.hadoop.hive.ql.ddl.DDLOperation;
import org.apache.hadoop.hive.ql.ddl.DDLSemanticAnalyzerFactory;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;

class DdlClassesTest {
    @ParameterizedTest
    @ValueSource(
            classes = {
                DDLOperation.class,
                BaseSemanticAnalyzer.class,
                DDLSemanticAnalyzerFactory.DDLSemanticAnalyzerCategory.class
            })
    void namesFindEveryClassThatAFullScanWould(Class<?> base) throws Exception {
        Set<Class<?>> all = new HashSet<>();
        try (JarFile jar = new JarFile(new File(
                base.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches("org/apache/hadoop/hive/ql/ddl/.*\\.class")) {
                    all.add(Reach.type(new ClassReader(jar.getInputStream(entry))
                            .getClassName()
                            .replace('/', '.')));
                }
            }
        }
        all.removeIf(type -> !base.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers()));
        assertThat(all).isNotEmpty();
        assertThat(new DdlClasses("").getSubTypesOf(base)).containsAll(all);
    }
}
