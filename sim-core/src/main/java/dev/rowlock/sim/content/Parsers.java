package dev.rowlock.sim.content;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** The one dialect of JSON in which content is read. */
final class Parsers {
    static final int MAX_KEY_LENGTH = 256;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            // Jackson seeds its table of keys from the clock, so with this one peer could refuse what another takes.
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            // It counts bytes in UTF-8 and characters otherwise, so CanonicalJson holds the exact limits.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(4 * MAX_KEY_LENGTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private Parsers() {}
}
