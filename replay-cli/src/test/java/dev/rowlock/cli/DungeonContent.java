package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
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
}
