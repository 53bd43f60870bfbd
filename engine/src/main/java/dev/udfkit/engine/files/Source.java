package dev.udfkit.engine.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.engine.SqlException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** A user's file with its options, and the wording of what is wrong with either. */
final class Source {
    /** The most characters in a row of text. */
    static final int MAX_ROW_LENGTH = 8_000_000;

    private static final int QUOTED_LENGTH = 60;

    private final FileTable table;
    private final Consumer<String> notices;

    Source(FileTable table, Consumer<String> notices) {
        this.table = table;
        this.notices = notices;
    }

    Path file() {
        return table.file();
    }

    /** The file itself, or those in a folder that Hive would read. */
    List<Path> files() throws IOException {
        if (Files.isRegularFile(file())) {
            return List.of(file());
        }
        if (!Files.isDirectory(file())) {
            throw error(Files.exists(file()) ? "This is not a regular file. Save it to one." : "No such file.");
        }
        try (Stream<Path> entries = Files.list(file())) {
            List<Path> files = entries.filter(
                            entry -> !entry.getFileName().toString().matches("[._].*"))
                    .sorted()
                    .toList();
            if (files.isEmpty() || !files.stream().allMatch(Files::isRegularFile)) {
                throw error(
                        "A folder must hold data files, and no folders. For partitions, use CREATE EXTERNAL TABLE.");
            }
            return files;
        }
    }

    /** The text without its byte order mark. Bytes that are not of the encoding fail the read. */
    BufferedReader openText() throws IOException {
        BufferedReader reader =
                new BufferedReader(new InputStreamReader(openBytes(), charset().newDecoder()));
        try {
            reader.mark(1);
            if (reader.read() != '\uFEFF') {
                reader.reset();
            }
            return reader;
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    private InputStream openBytes() throws IOException {
        InputStream in = Files.newInputStream(file());
        try {
            return file().toString().toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(in, 1 << 16) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private Charset charset() {
        try {
            return Charset.forName(table.options().getOrDefault("encoding", UTF_8.name()));
        } catch (IllegalArgumentException e) {
            throw error("There is no encoding " + option("encoding") + ".");
        }
    }

    void requireOnly(Format format) {
        charset();
        for (String key : table.options().keySet()) {
            if (!format.options().contains(key)) {
                throw error(format + " has no table option " + key + ". It has " + String.join(", ", format.options())
                        + ".");
            }
        }
    }

    @Nullable
    String option(String key) {
        return table.options().get(key);
    }

    @Nullable
    String choice(String key, String... choices) {
        String value = option(key);
        if (value != null && !List.of(choices).contains(value.toLowerCase(Locale.ROOT))) {
            throw error("The table option " + key + " is " + String.join(" or ", choices) + ", not " + value + ".");
        }
        return value == null ? null : value.toLowerCase(Locale.ROOT);
    }

    /** A number of rows, where true is one and false is none. */
    @Nullable
    Integer count(String key) {
        String value = option(key);
        if (value != null && !value.matches("true|false|\\d{1,6}")) {
            throw error("The table option " + key + " is a number of rows, not " + value + ".");
        }
        return value == null ? null : Integer.valueOf(value.replace("true", "1").replace("false", "0"));
    }

    /** The types that the user gave, by column. */
    Map<String, TypeInfo> schema() {
        String schema = option("schema");
        try {
            return schema == null ? Map.of() : Schemas.byName(Schemas.parse(schema));
        } catch (IllegalArgumentException e) {
            throw error(String.valueOf(e.getMessage()));
        }
    }

    /** A sentence that names the option to give, with the other values that might be right. */
    String settle(String option, String... otherValues) {
        String flag = table.name() + "." + option;
        return " Settle it with the table option " + option
                + (otherValues.length == 0 ? "" : " or " + String.join(" or ", otherValues))
                + " (--table-option " + (flag.matches("[\\w.=/-]+") ? flag : "'" + flag + "'") + ").";
    }

    /** Text from the file, cut short and made safe to print. */
    static String quote(String text) {
        String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
    }

    /** Says what was assumed, where refusing would turn away too many good files. */
    void tell(long line, String sentence) {
        notices.accept(at(line) + sentence);
    }

    private String at(long line) {
        return file() + ":" + line + ": ";
    }

    SqlException error(String sentence) {
        return new SqlException(SqlException.Kind.EXECUTION, file() + ": " + sentence);
    }

    SqlException error(long line, String sentence) {
        return new SqlException(SqlException.Kind.EXECUTION, at(line) + sentence);
    }

    SqlException notInEncoding(long line) {
        return error(
                line,
                "This text is not " + charset() + ". Save it as UTF-8, or say what it is."
                        + settle("encoding=windows-1252", "UTF-16", "GB18030"));
    }

    SqlException unreadable(IOException cause) {
        if (!(cause instanceof CharacterCodingException)) {
            return new SqlException(SqlException.Kind.EXECUTION, file() + ": Cannot load it: " + cause, cause);
        }
        // The strict reader fails a buffer ahead of the parser, so the line takes a second look.
        long line = 1;
        try (BufferedReader lenient = new BufferedReader(new InputStreamReader(openBytes(), charset()))) {
            for (int c = lenient.read(); c >= 0 && c != '\uFFFD'; c = lenient.read()) {
                line += c == '\n' ? 1 : 0;
            }
        } catch (IOException e) {
            cause.addSuppressed(e);
        }
        return notInEncoding(line);
    }
}
