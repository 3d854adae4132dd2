package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class InspectTest extends CommandTestBase {
    @Test
    void aTickBetweenKeyframesIsTheStateOnWhichAShorterMatchEnds() {
        Path file = record("a.replay", "--ticks 2000");
        Outcome shorter = run("inspect", record("b.replay", "--ticks 1900")).expect(0);

        assertEquals(shorter, run("inspect --at 1900", file));
        assertTrue(shorter.out().matches("(?s)tick 1900 checksum [0-9a-f]{16}\n.*counter\n  \\[0] total=-?\\d+\n.*"));
        JsonNode tables =
                run("inspect --json --at 1900 --table match", file).json().get("tables");
        assertEquals(1, tables.size());
        assertEquals(1900, tables.at("/match/0/tick").intValue());
    }

    @Test
    void aSavedStateOpensAsTheStateThatItWas() {
        Path file = record("a.replay", "--ticks 100");
        Path saved = folder.resolve("a.state");

        run("inspect --at 77", file, "--out", saved).expect(0);

        assertEquals(run("inspect --at 77", file), run("inspect", saved));
        run("inspect --at 5", file, "--out", saved).expectSentence(30, "--force");
        run("inspect --at 5 --force", file, "--out", file).expectSentence(30, "being read");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "absent"})
    void underOtherRulesOrWithoutTheGameOnlyKeyframesOpen(String gameId) throws IOException {
        Path jar = GameJar.build(folder, gameId);
        Path file = folder.resolve("a.replay");
        Path saved = folder.resolve("a.state");
        run("record --ticks 2000 --game-jar", jar, "--out", file).expect(0);

        run("info", file).expect(0);
        run("checksums", file).expect(0);
        assertEquals(1800, run("inspect --json --at 1800", file).expect(0).number("tick"));
        run("inspect --at 1800", file, "--out", saved).expect(0);
        assertEquals(run("inspect --at 1800", file), run("inspect", saved));
        run("inspect --at 1801", file).expectSentence(20, "--game-jar", "0, 1800 or 2000");
        run("inspect --at 1801", file, "--game-jar", jar).expect(0);
        run("events", file).expectSentence(20, "--game-jar");
        run("verify", file).expectSentence(20, "--game-jar", "resimulate");
    }

    @Test
    void aStateThatIsNotTheRecordedOneIsSaidToBeThisBuilds() {
        Path file = record("a.replay", "--ticks 100 --mode reads-clock");

        run("inspect --at 20", file).expect(0);
        run("inspect --at 50", file).expectSentence(10, "this build's state", "0 or 100");
        run("events --to 50", file).expectSentence(10, "by tick 60");
    }

    @Test
    void aWrongTickOrTableIsAnsweredWithTheRightOnes() {
        Path file = record("a.replay", "--ticks 100");

        run("inspect --at 101", file).expectSentence(2, "ticks 0 to 100");
        run("inspect --at -1", file).expectSentence(2, "ticks 0 to 100");
        run("inspect --table conuter", file).expectSentence(2, "the nearest is counter");
        run("events --from 101", file).expectSentence(2, "ticks 0 to 100");
        run("events --from 9 --to 8", file).expectSentence(2, "comes after");
    }

    @Test
    void eventsOfARangeAreThoseLinesOfTheWholeList() {
        Path file = folder.resolve("a.replay");
        run("record --ticks 2100 --pilots 2 --out", file).expect(0);
        List<String> all = run("events", file).expect(0).out().lines().toList();
        int first = tickOf(
                all.stream().filter(line -> tickOf(line) > 1700).findFirst().orElseThrow());
        int last = tickOf(all.get(all.size() - 2));

        List<String> part = run("events --from " + first + " --to " + last, file)
                .expect(0)
                .out()
                .lines()
                .toList();

        assertEquals(
                all.stream()
                        .filter(line -> tickOf(line) >= first && tickOf(line) <= last)
                        .toList(),
                part);
        assertTrue(all.stream().anyMatch(line -> line.matches("\\d+ shot source=[01] x=.*")));
        JsonNode events = run("events --json", file).json().get("events");
        assertEquals(all.size(), events.size());
        assertTrue(all.get(0)
                .startsWith(events.at("/0/tick") + " " + events.at("/0/type").stringValue()));
    }

    private static int tickOf(String line) {
        return Integer.parseInt(line.substring(0, line.indexOf(' ')));
    }
}
