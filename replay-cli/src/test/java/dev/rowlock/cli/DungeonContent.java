package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.games.GameLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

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
        set(content, "pilot.json", "/experienceForLevels", "[1]");
        set(content, "pilot.json", "/sightRange", "100");
        set(content, "weapons.json", "/weapons/pulse/damage", "100000");
        set(content, "weapons.json", "/weapons/pulse/shotsPerSecond", "20");
        set(content, "weapons.json", "/weapons/pulse/behaviour/radius", "0.4");
        set(content, "weapons.json", "/weapons/pulse/ammunition/magazine", "999");
        set(content, "survival.json", "/pickSeconds", "600");
        return content;
    }

    private static void set(Path folder, String fileName, String pointer, String json) throws IOException {
        JsonMapper mapper = JsonMapper.shared();
        JsonNode file = mapper.readTree(folder.resolve(fileName));
        JsonPointer place = JsonPointer.compile(pointer);
        ((ObjectNode) file.requiredAt(place.head())).set(place.last().getMatchingProperty(), mapper.readTree(json));
        Files.writeString(folder.resolve(fileName), file.toString());
    }
}
