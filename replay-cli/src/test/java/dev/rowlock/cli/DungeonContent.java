package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.games.GameLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Makes a mod of the default game. */
final class DungeonContent {
    private DungeonContent() {}

    /** Writes the built-in content into a new folder, with one change to the pilot's file, and returns that folder. */
    static Path copyTo(Path parent, String target, String replacement) throws IOException {
        Path folder = Files.createDirectory(parent.resolve("content"));
        JsonNode files = JsonMapper.shared()
                .readTree(new GameLibrary().load("dungeon").content().toBytes());
        for (String name : files.propertyNames()) {
            Files.writeString(folder.resolve(name), files.get(name).toString().replace("\":", "\": "), UTF_8);
        }
        String pilot = Files.readString(folder.resolve("pilot.json"));
        assertTrue(pilot.contains(target), pilot);
        Files.writeString(folder.resolve("pilot.json"), pilot.replace(target, replacement));
        return folder;
    }

    /** The dungeon, but the first kill gains the only level, and nobody is hurried or goes down. */
    static Path withQuickLevelUp(Path parent) throws IOException {
        Path content = copyTo(parent, "\"health\": ", "\"health\": 9");
        set(content.resolve("pilot.json"), "experienceForLevels", "[1]");
        set(content.resolve("pilot.json"), "sightRange", "100");
        set(content.resolve("weapon.json"), "damage", "100000");
        set(content.resolve("weapon.json"), "shotsPerSecond", "20");
        set(content.resolve("weapon.json"), "shotRadius", "0.4");
        set(content.resolve("survival.json"), "pickSeconds", "600");
        return content;
    }

    private static void set(Path file, String key, String value) throws IOException {
        String before = Files.readString(file);
        String after = before.replaceFirst("(\"" + key + "\": )(\\[[^]]*]|[^,}]*)", "$1" + value);
        assertNotEquals(before, after, key);
        Files.writeString(file, after);
    }
}
