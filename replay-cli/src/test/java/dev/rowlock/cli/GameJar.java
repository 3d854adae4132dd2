package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Builds a game outside the class path. Its class has the bundled dungeon's name, as another build's would. */
final class GameJar {
    static final int RULES_VERSION = 999;

    private static final String CLASS_NAME = "dev.rowlock.dungeon.DungeonGame";
    private static final String SOURCE = """
            package dev.rowlock.dungeon;

            import dev.rowlock.sim.*;
            import java.util.Optional;

            public class DungeonGame implements Game<String> {
                public String id() { return "ID"; }
                public int rulesVersion() { return 999; }
                public String define(Rules rules) { RULES return "empty"; }
                public Optional<Bot> bot(String world, int pilot, long seed) { return Optional.of(intent -> {}); }
            }
            """;

    private GameJar() {}

    static Path build(Path folder, String id) throws IOException {
        return defining(folder, id, "");
    }

    /** The same game, with statements for its {@code define}. */
    static Path defining(Path folder, String id, String rules) throws IOException {
        return build(folder, CLASS_NAME, SOURCE.replace("ID", id).replace("RULES", rules));
    }

    static Path build(Path folder, String className, String code) throws IOException {
        Path source = Files.writeString(folder.resolve(className.replaceAll(".*\\.", "") + ".java"), code);
        Path classes = listing(folder, className);
        Path jar = folder.resolve("my game.jar");
        tool("javac", "-cp", System.getProperty("java.class.path"), "-d", classes.toString(), source.toString());
        tool("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    /** A class folder with a game from the tests' own classes. */
    static Path holding(Path folder, Class<?> game) throws IOException {
        Path classes = listing(folder, game.getName());
        for (Class<?> type : game.getNestMembers()) {
            String name = type.getName().replace('.', '/') + ".class";
            Files.createDirectories(classes.resolve(name).getParent());
            try (InputStream bytes = type.getResourceAsStream("/" + name)) {
                Files.copy(bytes, classes.resolve(name));
            }
        }
        return classes;
    }

    /** A class folder that names a game, and holds nothing else yet. */
    static Path listing(Path folder, String className) throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.rowlock.sim.Game"), className);
        return classes;
    }

    private static void tool(String name, String... args) {
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args));
    }
}
