package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a finished command left behind. */
record Outcome(int exitCode, String out, String err) {
    private static final JsonMapper ONE_DOCUMENT = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    Outcome expect(int expectedCode) {
        assertEquals(expectedCode, exitCode, this::toString);
        return this;
    }

    /** Expects a failure that prints one sentence and nothing else on standard error. */
    Outcome expectSentence(int expectedCode, String... parts) {
        expect(expectedCode);
        assertEquals(1, err.lines().count(), this::toString);
        assertTrue(err.endsWith(".\n"), this::toString);
        return expectToSay(parts);
    }

    Outcome expectToSay(String... parts) {
        for (String part : parts) {
            assertTrue(err.contains(part), () -> "No \"" + part + "\" in " + this);
        }
        return this;
    }

    /** Standard output, which must be one document that repeats the exit code. */
    JsonNode json() {
        JsonNode document = ONE_DOCUMENT.readTree(out);
        assertEquals(exitCode, document.required("exitCode").intValue(), this::toString);
        assertEquals(exitCode != 0, document.has("error"), this::toString);
        return document;
    }

    String text(String key) {
        return json().required(key).stringValue();
    }

    int number(String key) {
        return json().required(key).intValue();
    }

    /** One key of each of the document's results. */
    List<String> results(String key) {
        return json().required("results")
                .valueStream()
                .map(result -> result.required(key).asString())
                .toList();
    }
}
