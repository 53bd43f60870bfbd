package dev.udfkit.engine.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.udfkit.engine.SqlException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTableTest extends Loading {
    private static final String CLEAN = """
            {"id": 9007199254740993, "zip": "12345", "tags": [], "geo": {"Lat": 1, "date": "2024-01-25"}}
            {"id": 2, "zip": "", "tags": ["a", null], "geo": {"lat": 2e-1}, "late key": true}
            """;

    @Test
    void savedFormsGiveOneTable() throws IOException {
        for (String text : List.of(
                CLEAN,
                "\uFEFF" + CLEAN.replace("\n", "\r\n\r\n"),
                "[" + CLEAN.replace("\n", ",\n") + "]",
                CLEAN.replace(", ", ",\n  "),
                CLEAN.replace("2024-01-25", "25.01.2024"))) {
            assertThat(load("a.jsonl", text)).isEqualTo("""
                    id bigint, zip string, tags array<string>, geo struct<lat:double,date:date>, late_key boolean
                    9007199254740993|12345|[]|{"lat":1.0,"date":"2024-01-25"}|NULL
                    2||["a",null]|{"lat":0.2,"date":null}|true""");
        }
    }

    @Test
    void aSchemaGivesMapsNumbersAndRawJson() throws IOException {
        assertThat(load(
                        "a.json",
                        "{\"m\": {\"K y\": 1}, \"n\": \"7\", \"raw\": {\"a\": [1.50, {}]}}",
                        "schema=n int, m map<string, int>, raw string"))
                .isEqualTo("n int, m map<string,int>, raw string\n7|{\"K y\":1}|{\"a\":[1.50,{}]}");
    }

    @Test
    void numbersAmongStringsAreText() throws IOException {
        assertThat(load("a.jsonl", "{\"a\": 1.50}\n{\"a\": \"x\"}\n{\"a\": \"NULL\"}"))
                .isEqualTo("a string\n1.50\nx\nNULL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            {"a": 1}~{"a": [1]} > a.jsonl:2: Column a mixes
            {"a": 1}~{"a": 2 > a.jsonl:2: This is not JSON
            {"a": 1, "a": 2} > Duplicate field
            {"id": 1, "ID": 2} > give one name
            {"a": 1}~5 > a.jsonl:2: Each record must be
            [[1]] > Each record must be
            {} > no columns
            """)
    void refusals(String text, String message) {
        assertThatThrownBy(() -> load("a.jsonl", text.replace('~', '\n')))
                .isInstanceOf(SqlException.class)
                .hasMessageContaining(message);
    }

    @Test
    void endlessRecordsAreRefused() {
        String elements = ("\"" + "x".repeat(1000) + "\",").repeat(8000);
        assertThatThrownBy(() -> load("a.jsonl", "{\"a\": [" + elements + "]}")).hasMessageContaining("is longer than");
        assertThatThrownBy(() -> load("a.jsonl", "{\"a\":".repeat(100_000))).hasMessageContaining("nesting depth");
    }
}
