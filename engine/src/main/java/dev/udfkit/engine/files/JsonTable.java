package dev.udfkit.engine.files;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Objects;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;

/** JSON objects as rows: one to a line, spread over lines, or in an array. */
final class JsonTable implements TableSource {
    private static final int MAX_DEPTH = 50;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Source.MAX_ROW_LENGTH)
                    .build())
            .build();

    @FunctionalInterface
    private interface RecordAction {
        void accept(JsonParser atObject) throws IOException;
    }

    private final Source source;
    private final JsonShape row;

    JsonTable(Source source) {
        this.source = source;
        row = JsonShape.row(new Conventions(source, null));
    }

    @Override
    public StructTypeInfo scan() throws IOException {
        forEachRecord(parser -> {
            JsonLocation start = parser.currentTokenLocation();
            row.survey(parser);
            if (parser.currentLocation().getCharOffset() - start.getCharOffset() > Source.MAX_ROW_LENGTH) {
                throw source.error(
                        start.getLineNr(),
                        "This record is longer than " + Source.MAX_ROW_LENGTH
                                + " characters. Each row must be an object of its own, not an element inside one.");
            }
        });
        row.showConvention();
        if (!(row.settle() instanceof StructTypeInfo columns)) {
            throw source.error(
                    "The file is empty or has no keys, so it has no columns." + source.settle("schema=id int"));
        }
        return columns;
    }

    @Override
    public void copyTo(TableWriter writer) throws IOException {
        forEachRecord(parser -> writer.add(Objects.requireNonNull(row.value(parser))));
    }

    private void forEachRecord(RecordAction action) throws IOException {
        try (JsonParser parser = JSON.createParser(source.openText())) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    if (token == JsonToken.START_OBJECT) {
                        action.accept(parser);
                    } else if (!isOuterArray(token, parser)) {
                        throw source.error(line(parser), "Each record must be a JSON object, as in {\"id\": 1}.");
                    }
                }
            } catch (JacksonException e) {
                String cause = e.getOriginalMessage().replaceAll("(?s) ?[(:][^(:]*(`\\w+\\.|\\[Source).*", "");
                throw source.error(
                        parser.currentLocation().getLineNr(),
                        cause.contains("('`'")
                                ? "The records are inside a Markdown code fence. Delete the two lines of ```."
                                : "This is not JSON that can be read: " + cause + ".");
            }
        }
    }

    private static boolean isOuterArray(JsonToken token, JsonParser parser) {
        return token == JsonToken.END_ARRAY
                || (token == JsonToken.START_ARRAY && parser.getParsingContext().getNestingDepth() == 1);
    }

    static long line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    /** The value at the parser as compact JSON, with its numbers as they are written. */
    static String asText(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            int depth = 0;
            do {
                JsonToken token = parser.currentToken();
                if (token.isNumeric()) {
                    out.writeNumber(parser.getText());
                } else {
                    out.copyCurrentEvent(parser);
                }
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            } while (depth > 0 && parser.nextToken() != null);
        }
        return text.toString();
    }
}
