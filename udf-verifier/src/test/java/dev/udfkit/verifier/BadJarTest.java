package dev.udfkit.verifier;

import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.udfkit.verifier.jar.Archive;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadJarTest {
    private static final int SIZE_IN_DIRECTORY_ENTRY = 24;

    @TempDir
    Path folder;

    private void assertRefused(byte[] content, String message) throws IOException {
        assertRefused(Files.write(folder.resolve("bad.jar"), content), message);
    }

    private static void assertRefused(Path jar, String message) {
        assertThatIOException()
                .isThrownBy(() -> Verifier.of(jar).verify())
                .withMessageContaining(jar.toString())
                .withMessageContaining(message);
    }

    private byte[] goodJar() throws IOException {
        return Files.readAllBytes(
                new TestJar(folder).compile(TestJar.udf("Fine", "return text;")).write());
    }

    private byte[] claimingSize(int size) throws IOException {
        byte[] jar = goodJar();
        int entry = new String(jar, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        return ByteBuffer.wrap(jar)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(entry + SIZE_IN_DIRECTORY_ENTRY, size)
                .array();
    }

    @Test
    void refusesWhatIsNoJar() throws IOException {
        assertRefused(new byte[0], "is empty");
        assertRefused("<html>404</html>".getBytes(StandardCharsets.UTF_8), "is not a jar");
        assertRefused(folder, "is not a file");
    }

    @Test
    void refusesADamagedJar() throws IOException {
        byte[] jar = goodJar();
        assertRefused(Arrays.copyOf(jar, jar.length / 2), "truncated");
        jar[100] ^= 1;
        assertRefused(jar, "is a damaged jar: cannot read demo/Fine.class");
        assertRefused(claimingSize(10), "is a damaged jar");
    }

    @Test
    void refusesAJarWithNoFunctions() throws IOException {
        assertRefused(
                new TestJar(folder)
                        .compile("class Plain {}")
                        .with("junk.class", "junk")
                        .write(),
                "has no functions");
    }

    @Test
    void refusesSizesPastTheLimitsWithoutUnpacking() throws IOException {
        assertRefused(claimingSize(Integer.MAX_VALUE), "over the size limit of 1 GiB");
        assertRefused(claimingSize(Archive.MAX_ENTRY_BYTES + 1), "over the size limit of 32 MiB");
    }

    @Test
    void refusesTooManyEntries() throws IOException {
        Path jar = folder.resolve("many.jar");
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (int i = 0; i <= Archive.MAX_ENTRIES; i++) {
                ZipEntry entry = new ZipEntry("e" + i);
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(0);
                entry.setCrc(0);
                zip.putNextEntry(entry);
            }
        }
        assertRefused(jar, "over the limit of 200,000");
    }
}
