package dev.rowlock.golden;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.state.RandomStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenRunTest {
    private static final int NEVER = -1;
    private static final Dice ORIGINAL = new Dice(1, NEVER);

    private Path folder;

    @BeforeEach
    void recordTheOriginal(@TempDir Path temporary) throws IOException, ReplayException {
        folder = temporary;
        update(ORIGINAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dice.txt", "dice.replay"})
    void aRunThatLacksEitherFileFails(String fileName) throws IOException {
        Files.delete(folder.resolve(fileName));
        assertFailsSaying("is missing", runOf(ORIGINAL)::check);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 30, 31, 47, 100})
    void aChangeIsNamedByItsFirstTick(int tick) {
        assertFailsSaying("first differs at tick " + tick + ",", runOf(new Dice(1, tick))::check);
    }

    @Test
    void textThatStopsEarlyFails() throws IOException {
        Path text = folder.resolve("dice.txt");
        Files.write(text, Files.readAllLines(text).subList(0, 4));
        assertFailsSaying("first differs at tick 61,", runOf(ORIGINAL)::check);
    }

    @Test
    void anUpdateRefusesChecksumsThatMovedUnderTheSameIdentity() throws IOException, ReplayException {
        byte[] before = Files.readAllBytes(folder.resolve("dice.replay"));
        assertFailsSaying("raise the rules version", () -> update(new Dice(1, 47)));
        assertArrayEquals(before, Files.readAllBytes(folder.resolve("dice.replay")));
        runOf(ORIGINAL).update(recorder -> fail("A run that passes is left alone"));
    }

    @Test
    void newRulesFailUntilTheRunIsUpdated() throws IOException, ReplayException {
        var revised = new Dice(2, 47);
        assertFailsSaying("has other rules", runOf(revised)::check);
        update(revised);
        assertFailsSaying("has other rules", runOf(ORIGINAL)::check);
    }

    private GoldenRun runOf(Dice game) {
        return new GoldenRun(game, folder, "dice");
    }

    private void update(Dice game) throws IOException, ReplayException {
        runOf(game).update(recorder -> {
            MatchConfig config = new MatchConfig().lastTick(100).observer(recorder);
            try (var match = Match.solo(game, Setup.of(game, 1), config)) {
                for (long nowNanos = 0; !match.isOver(); nowNanos += 10_000_000) {
                    match.poll(nowNanos);
                }
            }
        });
    }

    private static void assertFailsSaying(String words, Executable check) {
        String message = assertThrows(AssertionError.class, check).getMessage();
        assertTrue(message.contains(words), message);
    }

    /** Rolls once a tick, and once more on one tick. */
    private record Dice(int rulesVersion, int extraRollTick) implements Game<RandomStream> {
        @Override
        public String id() {
            return "dice";
        }

        @Override
        public RandomStream define(Rules rules) {
            RandomStream dice = rules.state().random("dice");
            Runnable roll = () -> {
                dice.nextInt();
                if (rules.tick() == extraRollTick) {
                    dice.nextInt();
                }
            };
            roll.run();
            rules.system("roll", roll);
            return dice;
        }
    }
}
