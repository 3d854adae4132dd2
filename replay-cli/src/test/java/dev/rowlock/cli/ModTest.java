package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.sim.content.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A modder's day with the dungeon: export, edit, check, play and tune. */
class ModTest extends CommandTestBase {
    private static final JsonMapper EDITOR = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    private static final Content BUILT_IN = new GameLibrary().load("dungeon").content();
    private static final String SPEED = "\"speed\": [\\d.]+";

    private Path mod;

    @BeforeEach
    void export() {
        mod = folder.resolve("my mod");
        run("content export", mod).expect(0);
    }

    @Test
    void theExportIsTheBuiltInContentAndEachFileFitsTheSchemaThatItNames() throws IOException {
        assertEquals(
                Output.hex(BUILT_IN.hash()),
                run("content check --json", mod).expect(0).text("hash"));
        for (String name : BUILT_IN.fileNames()) {
            assertEquals(List.of(), editorsComplaintsAbout(name), name);
            assertTrue(Files.readAllLines(mod.resolve(name)).size() > 3, name);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pilot.json   | "speed": [\\d.]+ | "speed": 9999    | speed: it must be a number from
            pilot.json   | "health": \\d+   | "health": 1.5    | health: it must be a whole number from
            pilot.json   | "speed":         | "sped":          | there is no key "sped"; the nearest is "speed"
            enemies.json | "health": \\d+   | "health": "much" | health: it must be a whole number from
            enemies.json | "kind": "(\\w+)" | "kind": "$1x"    | x"; the nearest is "
            """)
    void theCheckAndTheSchemaBothRefuseABadValue(String file, String before, String after, String sentence)
            throws IOException {
        edit(file, before, after);

        Outcome checked = run("content check", mod).expectSentence(30, "has an error");

        assertTrue(checked.out().startsWith(file) && checked.out().contains(sentence), checked.out());
        assertNotEquals(List.of(), editorsComplaintsAbout(file));
    }

    @Test
    void theCheckListsEveryBadFileInJson() throws IOException {
        edit("pilot.json", SPEED, "\"speed\": -1");
        edit("enemies.json", "}\\s*$", "");
        Files.move(mod.resolve("survival.json"), mod.resolve("survial.json"));

        JsonNode errors = run("content check --json", mod).expect(30).json().required("errors");

        assertEquals(
                List.of("enemies.json", "pilot.json", "survial.json", "survival.json"),
                errors.findValuesAsString("file").stream().sorted().toList());
        assertTrue(errors.findValuesAsString("path").contains("speed"));
        run("record --ticks 1 --out", folder.resolve("a"), "--content", mod)
                .expectSentence(30, "survial.json", "the nearest that it reads is \"survival.json\"");
    }

    @Test
    void aFileSavedByNotepadIsTheSameContent() throws IOException {
        Path pilot = mod.resolve("pilot.json");
        Files.writeString(pilot, "\uFEFF" + Files.readString(pilot).replace("\n", "\r\n"), UTF_16LE);

        assertEquals(
                Output.hex(BUILT_IN.hash()),
                run("content check --json", mod).expect(0).text("hash"));
    }

    @Test
    void exportingAgainLosesNoEditUnlessForced() throws IOException {
        edit("pilot.json", SPEED, "\"speed\": 5.5");

        run("content export", mod).expectSentence(30, "--force");
        assertNotEquals(BUILT_IN, Content.fromDirectory(mod));

        run("content export --force", mod).expect(0);
        assertEquals(BUILT_IN, Content.fromDirectory(mod));
    }

    @Test
    void aLobbyOptionIsChosenByName() {
        Path file = folder.resolve("a.replay");

        run("record --ticks 1 --option lodouts=open --out", file).expectSentence(2, "the nearest is 'loadouts'");
        run("record --ticks 1 --option loadouts=shut --out", file).expectSentence(2, "[open, normalised]");
        run("record --ticks 1 --option loadouts --out", file).expectSentence(2, "--option");
        run("record --ticks 1 --option loadouts=normalised --out", file).expect(0);

        assertEquals(
                "normalised",
                run("info --json", file).json().at("/options/loadouts").stringValue());
    }

    @Test
    void wrongUsageIsOneSentence() {
        run("content").expectSentence(2, "export DIR");
        run("content check", folder.resolve("absent")).expectSentence(30, "no such folder");
        run("content export --game pong", folder.resolve("pong")).expectSentence(2, "no content files");
        Path out = folder.resolve("a");
        run("record --ticks 9 --tune nonsense --out", out).expectSentence(2, "NAME=VALUE");
        run("record --ticks 9 --tune 5:nonsense=1 --out", out).expectSentence(2, "no tunable 'nonsense'");
        run("record --ticks 9 --out", out, "--patch", mod).expectSentence(2, "TICK:DIR");
        assertFalse(Files.exists(out));
    }

    @Test
    void aPlannedPatchChangesTheMatchAfterItsTickAndTheReplayPlaysWithoutTheFolder() throws IOException {
        edit("pilot.json", SPEED, "\"speed\": 5.5");
        Path plain = folder.resolve("plain.replay");
        Path patched = folder.resolve("patched.replay");
        run("record --ticks 400 --out", plain).expect(0);
        Outcome recorded = run("record --ticks 400 --json --out", patched, "--patch", "200:" + mod)
                .expect(0);
        Files.move(mod, folder.resolve("gone"));

        expectReplayVerifies(recorded);
        assertEquals(pilotsAt(200, plain), pilotsAt(200, patched));
        assertNotEquals(pilotsAt(400, plain), pilotsAt(400, patched));
        run("watch --frontend none", patched).expect(0);
        run("render --at 300", patched, "--out", folder.resolve("after.png")).expect(0);
    }

    @Test
    void aJoinerIsSentTheHostsMod() throws IOException {
        edit("pilot.json", SPEED, "\"speed\": 5.5");
        Running host = start("host --port 0 --bot --ticks 60 --json --content", mod);

        Outcome joined = run("join --bot --json", host.address()).expect(0).expectToSay("has sent it");

        assertEquals(host.finish().text("checksum"), joined.text("checksum"));
        String modsHash = run("content check --json", mod).text("hash");
        Files.move(mod, folder.resolve("gone"));
        assertEquals(modsHash, run("info --json", joined.text("replay")).text("contentHash"));
        expectReplayVerifies(joined);
    }

    @Test
    void aHostFollowsSavedEditsAndOutlivesBadOnes() throws IOException {
        Running host = start("host --port 0 --bot --json --content", mod);
        Running joiner = start("join --bot --json", host.address());
        joiner.awaitSaying("Joined the match.");

        edit("pilot.json", SPEED, "\"speed\": 9999");
        host.awaitSaying("not 9999. The match goes on unchanged.");
        edit("pilot.json", SPEED, "\"speed\": 5.5");
        joiner.awaitSaying("The host changed the content.");

        joiner.interrupt();
        expectReplayVerifies(joiner.finish().expect(0));
    }

    private String pilotsAt(int tick, Path replay) {
        return run("inspect --table pilots --json --at " + tick, replay)
                .expect(0)
                .json()
                .required("tables")
                .toString();
    }

    private void edit(String name, String pattern, String replacement) throws IOException {
        String before = Files.readString(mod.resolve(name));
        String after = before.replaceFirst(pattern, replacement);
        assertNotEquals(before, after);
        Files.writeString(mod.resolve(name), after);
    }

    /** Does what an editor does: follows the file's own link to a schema, and validates it with that. */
    private List<String> editorsComplaintsAbout(String name) throws IOException {
        JsonNode file = EDITOR.readTree(Files.readString(mod.resolve(name)));
        String schema = Files.readString(mod.resolve(file.required("$schema").stringValue()));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(schema).validate(file).stream()
                .map(Object::toString)
                .toList();
    }
}
