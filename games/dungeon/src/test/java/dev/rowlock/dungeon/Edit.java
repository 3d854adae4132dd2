package dev.rowlock.dungeon;

import dev.rowlock.sim.content.Content;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Changes content as a modder would, one value at a time. */
public record Edit(Content content) {
    private static final JsonMapper JSON = new JsonMapper();

    /** Sets the key at a JSON pointer. The value may use single quotes. */
    public Edit set(String fileName, String pointer, String value) {
        JsonNode file = JSON.readTree(content.toBytes()).get(fileName);
        int lastSlash = pointer.lastIndexOf('/');
        var owner = (ObjectNode) file.at(pointer.substring(0, lastSlash));
        owner.set(pointer.substring(lastSlash + 1), JSON.readTree(value.replace('\'', '"')));
        return new Edit(content.with(fileName, JSON.writeValueAsBytes(file)));
    }
}
