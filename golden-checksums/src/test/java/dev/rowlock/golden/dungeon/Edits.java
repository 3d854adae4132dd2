package dev.rowlock.golden.dungeon;

import dev.rowlock.sim.content.Content;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Changes content as a modder would. A place is a JSON pointer that begins with the file's name. */
final class Edits {
    private final JsonNode files;

    Edits(Content content) {
        files = JsonMapper.shared().readTree(content.toBytes());
    }

    /** Sets a key to some JSON, which may use single quotes. */
    Edits set(String place, Object json) {
        int lastSlash = place.lastIndexOf('/');
        return put(files.requiredAt(place.substring(0, lastSlash)), place.substring(lastSlash + 1), json);
    }

    /** Sets a key in every member of an object. */
    Edits setInEach(String place, String key, Object json) {
        files.requiredAt(place).forEach(member -> put(member, key, json));
        return this;
    }

    /** Sets a key wherever a file has it. */
    Edits setThroughout(String file, String key, Object json) {
        files.required(file).findParents(key).forEach(owner -> put(owner, key, json));
        return this;
    }

    JsonNode at(String place) {
        return files.requiredAt(place);
    }

    Content content() {
        return Content.fromBytes(JsonMapper.shared().writeValueAsBytes(files));
    }

    private Edits put(JsonNode owner, String key, Object json) {
        ((ObjectNode) owner)
                .set(key, JsonMapper.shared().readTree(json.toString().replace('\'', '"')));
        return this;
    }
}
