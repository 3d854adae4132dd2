package dev.rowlock.jme.settings;

import static dev.rowlock.jme.settings.SettingsException.damaged;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.rowlock.sim.steering.Key;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Settings as JSON, in any Unicode encoding and letter case, with comments and trailing commas. */
final class SettingsFormat {
    static final int MAX_BYTES = 64 << 10;

    private static final int MAX_NESTING = 8;
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .build())
                    .build())
            .defaultLocale(Locale.ROOT)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES, MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(SerializationFeature.INDENT_OUTPUT)
            .changeDefaultNullHandling(unused -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private SettingsFormat() {}

    static Settings read(byte[] bytes) throws SettingsException {
        JsonNode tree = parse(bytes);
        checkVersion(tree);
        checkKeysDiffer(tree);
        Settings settings = bind(tree);
        checkPercent("volume", settings.volume);
        checkPercent("rumbleGain", settings.rumbleGain);
        return settings;
    }

    static byte[] write(Settings settings) {
        return JSON.writeValueAsBytes(settings);
    }

    static ObjectNode tree(Settings settings) {
        return JSON.valueToTree(settings);
    }

    static Settings bind(JsonNode tree) throws SettingsException {
        try {
            return JSON.treeToValue(tree, Settings.class);
        } catch (UnrecognizedPropertyException e) {
            throw damaged("there is no setting \"" + e.getPropertyName() + "\"");
        } catch (InputCoercionException e) {
            throw damaged("a number is far too large");
        } catch (DatabindException e) {
            String key = e.getPath().stream()
                    .map(JacksonException.Reference::getPropertyName)
                    .filter(Objects::nonNull)
                    .reduce((outer, inner) -> outer + "." + inner)
                    .orElse("");
            if (e instanceof InvalidFormatException format && format.getTargetType() == Key.class) {
                throw damaged("\"" + key + "\" has " + format.getValue() + ", which is no key's name");
            }
            throw damaged("\"" + key + "\" must be "
                    + expected(e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null));
        }
    }

    private static JsonNode parse(byte[] bytes) throws SettingsException {
        if (bytes.length > MAX_BYTES) {
            throw damaged("it is larger than " + (MAX_BYTES >> 10) + " KiB");
        }
        try {
            JsonNode tree = JSON.readTree(bytes);
            if (!tree.isObject()) {
                throw damaged(tree.isMissingNode() ? "it is empty" : "it must be a JSON object");
            }
            return tree;
        } catch (UnexpectedEndOfInputException e) {
            throw damaged("it ends before a bracket, quote or comment is closed");
        } catch (StreamConstraintsException e) {
            throw damaged("it nests over " + MAX_NESTING + " deep, or a number or name is far too long");
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            // Jackson's hints about its own settings and classes mean nothing to a player.
            String cause = e.getOriginalMessage().replaceFirst("(?s)(: enable `|, from `| \\(for | \\(`).*", "");
            throw damaged(line > 0 ? "line " + line + ": " + cause : cause);
        }
    }

    /** This comes first, since a newer version may have settings that this one would call mistakes. */
    private static void checkVersion(JsonNode tree) throws SettingsException {
        int version = tree.propertyStream()
                .filter(field -> field.getKey().equalsIgnoreCase("version"))
                .mapToInt(field -> field.getValue().intValue(0))
                .max()
                .orElse(0);
        if (version > Settings.VERSION) {
            throw new SettingsException("is from a newer version", "update the game or move the file away");
        }
        if (version < Settings.VERSION) {
            throw damaged("it must have \"version\": " + Settings.VERSION);
        }
    }

    /** The parser finds a key that is there twice only if the letter case is the same. */
    private static void checkKeysDiffer(JsonNode object) throws SettingsException {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            if (!seen.add(field.getKey())) {
                throw damaged("\"" + field.getKey() + "\" is there twice");
            }
            checkKeysDiffer(field.getValue());
        }
    }

    private static void checkPercent(String key, int value) throws SettingsException {
        if (value < 0 || value > 100) {
            throw damaged("\"" + key + "\" must be " + expected(int.class));
        }
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == int.class) {
            return "a whole number from 0 to 100";
        } else if (type == boolean.class) {
            return "true or false";
        } else if (type == String.class) {
            return "text in quotes";
        } else if (type == Quality.class) {
            return "\"LOW\", \"MEDIUM\", \"HIGH\" or null";
        }
        return "written as in \"bindings\": {\"dash\": [\"SPACE\", \"PAD_SOUTH\"]} or \"options\": {\"mode\": \"delve\"}";
    }
}
