package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open jar cannot be deleted there")
class GameJarTest extends CommandTestBase {
    @Test
    void aJarOverridesTheBundledGameEvenWithTheSameClassNames() throws IOException {
        Path jar = GameJar.build(folder, "dungeon");
        Path file = folder.resolve("a.replay");

        run("record --game dungeon --ticks 30 --out", file, "--game-jar", jar).expect(0);

        assertEquals(GameJar.RULES_VERSION, run("info --json", file).number("rulesVersion"));
        run("verify", file).expectSentence(20, "rules 999", "--game-jar");
        run("verify", file, "--game-jar", jar).expect(0);
    }

    @Test
    void theJarsGameIsTheDefaultAndItsReplaysOpenWithoutIt() throws IOException {
        Path file = folder.resolve("a.replay");

        run("record --ticks 30 --out", file, "--game-jar", GameJar.build(folder, "outsider"))
                .expect(0);

        assertEquals("outsider", run("info --json", file).expect(0).text("game"));
        assertEquals(1, run("checksums", file).expect(0).out().lines().count());
        run("verify", file).expectSentence(20, "no such game");
    }

    @Test
    void verifyTellsUndeclaredStateFromOtherCauses() throws IOException {
        Path jar = GameJar.defining(folder, "hoarder", """
         var tally = new dev.rowlock.sim.state.FixedTable(rules.state(), "tally", 1) { int[] n = integer("n"); };
         int[] undeclared = {0};
         rules.system("count", () -> tally.n[0] = ++undeclared[0]);
         """);
        Path file = folder.resolve("a.replay");
        run("record --ticks 1900 --out", file, "--game-jar", jar).expect(0);

        run("verify", file, "--game-jar", jar).expectSentence(10, "does not declare");
        run("verify", record("b.replay", "--ticks 60 --mode reads-clock")).expectSentence(10, "resimulate it");
    }

    @Test
    void aJarThatIsMissingEmptyOrIncompleteIsNamed() throws IOException {
        String words = "host --port 0 --frontend none --game-jar";
        Path text = Files.writeString(folder.resolve("text.jar"), "no zip");

        run(words, folder.resolve("gone.jar")).expectSentence(30, "Cannot read", "gone.jar");
        run(words, text).expectSentence(30, "text.jar holds no game");
        run(words, GameJar.listing(folder, "my.Absent")).expectSentence(30, "Cannot load", "my.Absent");
    }
}
