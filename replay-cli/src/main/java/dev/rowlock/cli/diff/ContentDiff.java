package dev.rowlock.cli.diff;

import dev.rowlock.sim.content.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Names the first values in which two sets of content differ. */
final class ContentDiff {
    private static final int MOST_NAMED = 5;

    private ContentDiff() {}

    static String between(Content left, Content right) {
        JsonMapper json = JsonMapper.builder()
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .build();
        var found = new ArrayList<String>();
        compare("", json.readTree(left.toBytes()), json.readTree(right.toBytes()), found);
        String named = String.join("; ", found.subList(0, Math.min(found.size(), MOST_NAMED)));
        return "In the content, " + named + (found.size() > MOST_NAMED ? ", and more differs." : ".");
    }

    private static void compare(String place, JsonNode left, JsonNode right, List<String> found) {
        if (found.size() > MOST_NAMED || left.equals(right)) {
            return;
        }
        String prefix = place.isEmpty() ? "" : place + "/";
        if (left.isObject() && right.isObject()) {
            var keys = new TreeSet<>(left.propertyNames());
            keys.addAll(right.propertyNames());
            keys.forEach(key -> compare(prefix + key, left.path(key), right.path(key), found));
        } else if (left.isArray() && right.isArray()) {
            for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
                compare(prefix + i, left.path(i), right.path(i), found);
            }
        } else {
            found.add(place + " is " + describe(left) + " vs " + describe(right));
        }
    }

    private static String describe(JsonNode value) {
        if (value.isMissingNode()) {
            return "absent";
        }
        return value.isContainer() ? "present" : value.toString();
    }
}
