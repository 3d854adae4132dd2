package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RewriteTest extends CommandTestBase {
    @Test
    void aTrimmedReplayVerifiesAndHoldsTheSameStates() {
        Path file = record("a.replay", "--ticks 4000 --trace");
        Path out = folder.resolve("out.replay");

        Outcome trimmed =
                run("trim --json --from 1700 --to 1900", file, "--out", out).expect(0);

        assertEquals(List.of(1700, 1900), List.of(trimmed.number("from"), trimmed.number("to")));
        assertEquals(List.of("1900"), run("verify --json", out).expect(0).results("ticks"));
        assertEquals(run("inspect --at 1750", file), run("inspect --at 1750", out));
        run("inspect --at 1699", out).expectSentence(2, "ticks 1700 to 1900");
        run("trim --to 5000 --force", file, "--out", out).expectSentence(2, "ticks 0 to 4000");
        run("trim --to 5", file, "--out", out).expectSentence(30, "--force");
    }

    @Test
    void resimulatingADrillGivesTheMatchWithoutIt() {
        Path clean = record("clean.replay", "--ticks 100");
        Path drilled = record("drilled.replay", "--ticks 100 --inject 40:counter.total");
        Path out = folder.resolve("out.replay");

        Outcome outcome =
                run("resimulate --json --trace", drilled, "--out", out).expect(0);

        assertEquals(60, outcome.number("firstDifferingTick"));
        assertEquals(run("checksums", clean), run("checksums", out));
        assertTrue(run("info --json", out).json().get("traced").booleanValue());
        assertFalse(run("info --json", clean).json().get("traced").booleanValue());
        run("resimulate --force", drilled, "--out", drilled).expectSentence(30, "being read");
        run("verify", drilled).expectSentence(10, "diverged at tick 60");
    }

    @Test
    void anotherBuildPlaysTheInputOnlyIfItsControlsStillMeanTheSame() throws IOException {
        Path jar = GameJar.build(folder, "counter");
        Path bare = folder.resolve("bare.replay");
        Path out = folder.resolve("out.replay");
        run("record --ticks 50 --game-jar", jar, "--out", bare).expect(0);

        run("resimulate", bare, "--out", out).expect(0);

        run("verify", out).expect(0);
        run("resimulate --force", out, "--out", bare, "--game-jar", jar).expectSentence(20, "cannot mean the same");
        run("verify", bare, "--game-jar", jar).expect(0);
    }
}
