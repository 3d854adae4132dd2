package dev.rowlock.dungeon.extremes;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.content.Mods;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One number of the content, set to one end of the range that its file's schema gives it. */
record Turn(String pointer, JsonNode value) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    /** By the name of the file that each describes. */
    static final Map<String, JsonNode> SCHEMAS = schemas();

    /** A turn of every number to its {@code minimum}, or to its {@code maximum}. */
    static List<Turn> allTo(String end, Content content) {
        JsonNode files = JSON.readTree(content.toBytes());
        var turns = new ArrayList<Turn>();
        SCHEMAS.forEach((name, schema) -> new Walk(schema, end, turns).visit(schema, files.get(name), "/" + name));
        return turns;
    }

    static Content apply(List<Turn> turns, Content content) {
        JsonNode files = JSON.readTree(content.toBytes());
        for (Turn turn : turns) {
            JsonPointer path = JsonPointer.compile(turn.pointer);
            if (files.at(path.head()) instanceof ArrayNode list) {
                list.set(path.last().getMatchingIndex(), turn.value);
            } else {
                ((ObjectNode) files.at(path.head())).set(path.last().getMatchingProperty(), turn.value);
            }
        }
        return Content.fromBytes(JSON.writeValueAsBytes(files));
    }

    /** Whether it lies within the place that a refusal names. */
    boolean isBlamedBy(ContentException refusal) {
        String place = "/" + refusal.fileName() + "/"
                + refusal.place().replace("]", "").replaceAll("[.\\[]", "/");
        return pointer.startsWith(place);
    }

    @Override
    public String toString() {
        return pointer + "=" + value.decimalValue().toPlainString();
    }

    private static Map<String, JsonNode> schemas() {
        Map<String, String> exported =
                new Mods(Sandbox.BUILT_IN, content -> Setup.tryAll(Sandbox.GAME, content)).starterFiles();
        var schemas = new LinkedHashMap<String, JsonNode>();
        for (String name : Sandbox.BUILT_IN.fileNames()) {
            schemas.put(name, JSON.readTree(exported.get("schemas/" + name.replace(".json", ".schema.json"))));
        }
        return schemas;
    }

    private record Walk(JsonNode root, String end, List<Turn> turns) {
        void visit(JsonNode schema, JsonNode node, String pointer) {
            if (schema.has("$ref")) {
                visit(root.at(schema.get("$ref").stringValue().substring(1)), node, pointer);
            } else if (schema.has("allOf")) {
                schema.get("allOf")
                        .valueStream()
                        .filter(kind -> kind.at("/if/properties/kind/const").equals(node.get("kind")))
                        .forEach(kind -> visit(kind.get("then"), node, pointer));
            } else if (node.isNumber()) {
                turns.add(new Turn(pointer, schema.required(end)));
            } else if (node.isArray()) {
                for (int i = 0; i < node.size(); i++) {
                    visit(schema.get("items"), node.get(i), pointer + "/" + i);
                }
            } else {
                for (String key : node.propertyNames()) {
                    JsonNode declared = schema.path("properties").path(key);
                    visit(
                            declared.isMissingNode() ? schema.get("additionalProperties") : declared,
                            node.get(key),
                            pointer + "/" + key);
                }
            }
        }
    }
}
