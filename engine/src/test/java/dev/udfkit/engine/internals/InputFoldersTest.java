package dev.udfkit.engine.internals;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFoldersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            file:/t/n=10/f  > file:/t/n=1 file:/t/n=10   > file:/t/n=10
            file:/t/f       > file:/u file:/t/f          > file:/t/f
            s3a://b/t/sub/f > s3a://a/t s3a://b/t        > s3a://b/t
            file:/t/n=1/f   > file:/t file:/t/n=1        > file:/t
            file:/t/n=1/f   > file:/t/n=1 file:/t        > file:/t/n=1
            file:/t/f       > /u /t                      > /t
            /t/f            > file:/u file:/t /t         > file:/t
            """)
    void findsTheFolderThatHiveWould(String file, String folders, String expected) {
        Set<Path> inputs = Arrays.stream(folders.split(" ")).map(Path::new).collect(toCollection(LinkedHashSet::new));
        assertThat(InputFolders.holding(new Path(file), inputs)).isEqualTo(new Path(expected));
    }
}
