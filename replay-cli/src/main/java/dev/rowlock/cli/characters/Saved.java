package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileDocument.SetAside;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a character's file holds, and its format.
 *
 * @param tick when it was saved, in the match of the document's visit
 */
record Saved(ProfileDocument document, int tick) {
    static final long FORMAT = 1;

    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_NESTING = 32;
    /** Each is tried against the content at every entry, on the game's thread. */
    private static final int MAX_SET_ASIDE = 4096;

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.USE_LONG_FOR_INTS,
                    DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(SerializationFeature.INDENT_OUTPUT)
            .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator("")))
            .build();
    private static final Set<String> KEYS = Set.of("format", "id", "retired", "visit", "tick", "parts", "setAside");

    /** Reads a file, but no further than is needed to know that it is too long. */
    static byte[] bytesOf(Path file) throws IOException {
        // Opening a pipe would wait for ever.
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        }
    }

    /** Fails with a sentence about the file if its bytes are damaged or from a newer version. */
    static Saved parse(Path file, byte[] bytes) {
        try {
            return decode(file, bytes);
        } catch (IllegalArgumentException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "The character " + file + " is damaged (" + e.getMessage()
                            + ") and is left as it is; repair it, or copy it back from the folder 'previous' beside it.",
                    e);
        }
    }

    /** Fails with a sentence about the file, rather than give bytes that {@link #parse} would refuse. */
    byte[] toBytes(Path file) {
        byte[] bytes = encode();
        try {
            decode(file, bytes);
        } catch (IllegalArgumentException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "The character " + file + " cannot be saved, as it would not open again (" + e.getMessage()
                            + "); take out what the game does not know.",
                    e);
        }
        return bytes;
    }

    private static Saved decode(Path file, byte[] bytes) {
        check(bytes.length <= MAX_BYTES, "it is over 1 MiB");
        Map<?, ?> root = as(Map.class, valueOf(bytes), "it is not a JSON object");
        long format = member(Long.class, root, "format");
        if (format > FORMAT) {
            throw new Failure(
                    ExitCode.FILE,
                    "The character " + file + " was saved by a newer version, in format " + format
                            + ", and is left as it is; update the game to play it.");
        }
        check(format == FORMAT, "its format is missing or wrong");
        root.keySet().forEach(key -> check(KEYS.contains(key), "the key \"" + key + "\" does not belong"));
        return new Saved(documentOf(root), integer(root, "tick"));
    }

    private static @Nullable Object valueOf(byte[] bytes) {
        try {
            return JSON.readValue(bytes, Object.class);
        } catch (StreamConstraintsException e) {
            throw new IllegalArgumentException(
                    "it nests over " + MAX_NESTING + " deep, or a number or key is too long", e);
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : Math.max(e.getLocation().getLineNr(), 1);
            String fault =
                    e instanceof InputCoercionException ? " has a number that is too large" : " is not valid JSON";
            throw new IllegalArgumentException("line " + line + fault, e);
        }
    }

    private byte[] encode() {
        var root = new LinkedHashMap<String, Object>();
        root.put("format", FORMAT);
        root.put("id", "%016x".formatted(document.id()));
        root.put("retired", document.isRetired());
        root.put("visit", document.visit());
        root.put("tick", tick);
        root.put("parts", document.parts());
        root.put("setAside", document.setAside().stream().map(Saved::spell).toList());
        return JSON.writeValueAsBytes(root);
    }

    private static Map<String, Object> spell(SetAside record) {
        var members = new LinkedHashMap<String, Object>();
        members.put("part", record.part());
        members.put("position", record.position());
        members.put("value", record.value());
        return members;
    }

    private static ProfileDocument documentOf(Map<?, ?> root) {
        String id = member(String.class, root, "id");
        check(id.matches("(?i)(?!0+$)[0-9a-f]{16}"), "its id must be 16 hex digits, not all 0");
        Map<?, ?> written = member(Map.class, root, "parts");
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        written.forEach((name, part) -> parts.put(String.valueOf(name), part));
        List<?> setAside = member(List.class, root, "setAside");
        check(setAside.size() <= MAX_SET_ASIDE, "it has over " + MAX_SET_ASIDE + " records set aside");
        return new ProfileDocument(
                Long.parseUnsignedLong(id, 16),
                integer(root, "visit"),
                member(Boolean.class, root, "retired"),
                parts,
                setAside.stream().map(Saved::setAsideOf).toList());
    }

    private static SetAside setAsideOf(@Nullable Object written) {
        Map<?, ?> record = as(Map.class, written, "its setAside must hold objects");
        return new SetAside(
                member(String.class, record, "part"),
                integer(record, "position"),
                member(Object.class, record, "value"));
    }

    private static int integer(Map<?, ?> object, String key) {
        long value = member(Long.class, object, key);
        check(value == (int) value, "its " + key + " is too large");
        return (int) value;
    }

    private static <T> T member(Class<T> type, Map<?, ?> object, String key) {
        return as(type, object.get(key), "its " + key + " is missing or wrong");
    }

    private static <T> T as(Class<T> type, @Nullable Object value, String complaint) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException(complaint);
        }
        return type.cast(value);
    }

    private static void check(boolean holds, String complaint) {
        if (!holds) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
