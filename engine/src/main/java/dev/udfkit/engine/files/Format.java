package dev.udfkit.engine.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The formats of file, and the options that each takes. */
enum Format {
    CSV,
    TSV,
    JSONL,
    PARQUET,
    ORC,
    AVRO;

    boolean isText() {
        return this == CSV || this == TSV || this == JSONL;
    }

    List<String> options() {
        return switch (this) {
            case CSV, TSV ->
                List.of(
                        ("format schema encoding date-order date-format delimiter skip header footer decimal null quoted-empty trim quote"
                                        + " ragged")
                                .split(" "));
            case JSONL -> List.of("format", "schema", "encoding", "date-order", "date-format");
            case PARQUET, ORC, AVRO -> List.of("format", "schema");
        };
    }

    static Format of(Source source) throws IOException {
        String given = source.choice("format", "csv", "tsv", "jsonl", "json", "parquet", "orc", "avro");
        Path first = source.files().get(0);
        String name = first.getFileName().toString().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        Format format = switch (given != null ? given : name.substring(name.lastIndexOf('.') + 1)) {
            case "csv", "txt", "psv" -> CSV;
            case "tsv", "tab" -> TSV;
            case "jsonl", "ndjson", "json" -> JSONL;
            case "parquet" -> PARQUET;
            case "orc" -> ORC;
            case "avro" -> AVRO;
            case "xlsx", "xls", "ods" -> throw source.error("This is a spreadsheet. Save its sheet as CSV UTF-8.");
            default -> byFirstBytes(source, first);
        };
        if (format.isText() && Files.isDirectory(source.file())) {
            throw source.error("A folder can hold Parquet, ORC or Avro files. For text, name one file.");
        }
        return format;
    }

    /** Hive names the files that it writes {@code 000000_0}, whatever their format. */
    private static Format byFirstBytes(Source source, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(4), ISO_8859_1);
            if (start.equals("PAR1")) {
                return PARQUET;
            } else if (start.startsWith("ORC")) {
                return ORC;
            } else if (start.equals("Obj\1")) {
                return AVRO;
            }
        }
        throw source.error("The file's name does not tell its format." + source.settle("format=csv", "tsv", "jsonl"));
    }
}
