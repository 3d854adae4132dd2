package dev.rowlock.sim.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModsTest {
    private static final Game<Object> ZOO = new Zoo();

    private final Mods mods = new Mods(ZOO.content(), content -> Setup.tryAll(ZOO, content));

    @TempDir
    Path folder;

    @BeforeEach
    void writeAValidMod() throws IOException {
        write("animals.json", "{'names': ['cat', 'yak']}");
        write("day.json", "{'names': ['yak']}");
        write("night.json", "{'names': ['cat']}");
    }

    @Test
    void aValidModLoads() {
        assertEquals(List.of(), faults());
        assertEquals(Content.fromDirectory(folder), mods.load(folder));
    }

    @Test
    void eachFileWithABadReferenceIsNamedThoughOneIsReadOnlyUnderTheLastOptions() throws IOException {
        write("day.json", "{'names': ['yack']}");
        write("night.json", "{'names': ['kat']}");

        assertEquals(
                List.of(
                        "day.json at names: there is no animal \"yack\"; the nearest is \"yak\".",
                        "night.json at names: there is no animal \"kat\"; the nearest is \"cat\"."),
                faults());
    }

    @Test
    void aFileIsNotBlamedForANameThatABrokenFileIntroduces() throws IOException {
        write("animals.json", "{'nmes': ['cat', 'yak']}");

        assertEquals(List.of("animals.json: there is no key \"nmes\"; the nearest is \"names\"."), faults());
    }

    @Test
    void aMisnamedFileIsBothUnreadAndMissing() throws IOException {
        Files.move(folder.resolve("night.json"), folder.resolve("nite.json"));

        assertEquals(
                List.of(
                        "nite.json: the game reads no such file; the nearest that it reads is \"night.json\".",
                        "night.json: the game needs this file, but the content lacks it."),
                faults());
    }

    @Test
    void whatTheGameThrowsIsAFaultOfTheContent() throws IOException {
        write("animals.json", "{'names': []}");

        assertEquals(
                List.of("The content: the game cannot start with it (java.lang.IllegalStateException: empty)."),
                faults());
    }

    @Test
    void theSchemaKeyGoesAfterTheOpeningBraceAndNotIntoAComment() {
        assertEquals(
                "// \u00e9 {\n{\n  \"$schema\": \"s\",\n  \"a\": 1\n}",
                CanonicalJson.namingSchema("// \u00e9 {\n{\n  \"a\": 1\n}", "s"));
        assertEquals("[1]", CanonicalJson.namingSchema("[1]", "s"));
    }

    private List<String> faults() {
        return mods.check(folder).stream().map(Exception::getMessage).toList();
    }

    private void write(String name, String json) throws IOException {
        Files.writeString(folder.resolve(name), json.replace('\'', '"'));
    }

    record Names(List<String> names) {}

    private static final class Zoo implements Game<Object> {
        @Override
        public String id() {
            return "zoo";
        }

        @Override
        public int rulesVersion() {
            return 1;
        }

        @Override
        public List<LobbyOption> options() {
            return List.of(
                    new LobbyOption("season", List.of("summer", "winter")),
                    new LobbyOption("hour", List.of("early", "late")));
        }

        @Override
        public Content content() {
            byte[] cat = "{\"names\": [\"cat\"]}".getBytes(UTF_8);
            return Content.EMPTY.with("animals.json", cat).with("day.json", cat).with("night.json", cat);
        }

        @Override
        public Object define(Rules rules) {
            List<String> animals =
                    rules.content().read("animals.json", Names.class).names();
            if (animals.isEmpty()) {
                throw new IllegalStateException("empty");
            }
            boolean isDark = rules.option("season").equals("winter")
                    && rules.option("hour").equals("late");
            String file = isDark ? "night.json" : "day.json";
            for (String name : rules.content().read(file, Names.class).names()) {
                if (!animals.contains(name)) {
                    throw ContentException.unknownName(file, "names", "animal", name, animals);
                }
            }
            return animals;
        }
    }
}
