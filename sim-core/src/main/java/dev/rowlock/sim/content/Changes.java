package dev.rowlock.sim.content;

import static dev.rowlock.sim.content.Binder.MAPPER;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The values that differ between two versions of a file: the file's own nesting with all else left out, and each
 * list as an object keyed by position. State refers to content by position, so nothing may be added or removed.
 */
record Changes(String fileName) {
    /** Empty if the two are equal. */
    Optional<String> between(String before, String after) {
        return between("", MAPPER.readTree(before), MAPPER.readTree(after)).map(MAPPER::writeValueAsString);
    }

    byte[] apply(String before, String changes) {
        return MAPPER.writeValueAsBytes(apply("", MAPPER.readTree(before), MAPPER.readTree(changes)));
    }

    ContentException reshaped(String place, String how) {
        return new ContentException(
                fileName, place, how + ", but a running match can take only new values, so start a new match with it");
    }

    private Optional<JsonNode> between(String place, JsonNode before, JsonNode after) {
        if (before.isValueNode() && after.isValueNode()) {
            return before.equals(after) ? Optional.empty() : Optional.of(after);
        }
        requireSameShape(place, before, after);
        ObjectNode changes = MAPPER.createObjectNode();
        for (String key : keysOf(before)) {
            between(placeOf(place, before, key), child(before, key), child(after, key))
                    .ifPresent(change -> changes.set(key, change));
        }
        return changes.isEmpty() ? Optional.empty() : Optional.of(changes);
    }

    private void requireSameShape(String place, JsonNode before, JsonNode after) {
        if (before.getNodeType() != after.getNodeType()) {
            throw reshaped(place, "its brackets have changed");
        }
        if (before.isArray() && before.size() != after.size()) {
            throw reshaped(place, "the list's length goes from " + before.size() + " to " + after.size());
        }
        for (String key : after.propertyNames()) {
            if (!before.has(key)) {
                throw reshaped(place, "the key \"" + key + "\" is new");
            }
        }
        for (String key : before.propertyNames()) {
            if (!after.has(key)) {
                throw reshaped(place, "the key \"" + key + "\" is gone");
            }
        }
    }

    private JsonNode apply(String place, JsonNode node, JsonNode change) {
        if (node.isValueNode() && change.isValueNode()) {
            return change;
        }
        if (node.isValueNode()
                || !change.isObject()
                || !new HashSet<>(keysOf(node)).containsAll(change.propertyNames())) {
            throw new ContentException(fileName, place, "the patch was made for other content");
        }
        for (String key : change.propertyNames()) {
            JsonNode changed = apply(placeOf(place, node, key), child(node, key), change.get(key));
            if (node instanceof ArrayNode list) {
                list.set(Integer.parseInt(key), changed);
            } else {
                ((ObjectNode) node).set(key, changed);
            }
        }
        return node;
    }

    private static List<String> keysOf(JsonNode node) {
        return node.isArray()
                ? IntStream.range(0, node.size()).mapToObj(Integer::toString).toList()
                : List.copyOf(node.propertyNames());
    }

    private static JsonNode child(JsonNode node, String key) {
        return node.isArray() ? node.get(Integer.parseInt(key)) : node.get(key);
    }

    private static String placeOf(String parentPlace, JsonNode parent, String key) {
        return parentPlace + (parent.isArray() ? "[" + key + "]" : parentPlace.isEmpty() ? key : "." + key);
    }
}
