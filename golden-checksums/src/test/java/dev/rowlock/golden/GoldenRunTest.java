package dev.rowlock.golden;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.state.RandomStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenRunTest {
    private static final String GOLDEN_SETTING = System.getProperty("golden", "");
    private static final int NEVER = -1;
    private static final Dice ORIGINAL = new Dice(1, NEVER);

    private Path folder;

    @BeforeEach
    void recordTheOriginal(@TempDir Path temporary) {
        folder = temporary;
        update(ORIGINAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dice.txt", "dice.replay"})
    void aRunThatLacksEitherFileFails(String fileName) throws IOException {
        Files.delete(folder.resolve(fileName));
        assertFailsSaying("is missing", () -> check(ORIGINAL));
    }

    @Test
    void aChangeAtAnyTickIsNamedByThatTickAndItsTable() {
        for (int i = 0; i <= 100; i++) {
            int tick = i;
            assertFailsSaying(
                    "first differs at tick " + tick + ", in the table random,", () -> check(new Dice(1, tick)));
        }
    }

    @Test
    void textThatStopsEarlyFails() throws IOException {
        Path text = folder.resolve("dice.txt");
        Files.write(text, Files.readAllLines(text).subList(0, 4));
        assertFailsSaying("on line 5 of its text", () -> check(ORIGINAL));
    }

    @Test
    void anUpdateRefusesChecksumsThatMovedUnderTheSameIdentity() throws IOException {
        byte[] before = Files.readAllBytes(folder.resolve("dice.replay"));
        assertFailsSaying("raise the rules version", () -> update(new Dice(1, 47)));
        assertArrayEquals(before, Files.readAllBytes(folder.resolve("dice.replay")));
        runOf(ORIGINAL).check(recorder -> fail("A run that passes is left alone"), true);
    }

    @Test
    void newRulesFailUntilTheRunIsUpdated() {
        var revised = new Dice(2, 47);
        assertFailsSaying("has other rules", () -> check(revised));
        update(revised);
        assertFailsSaying("has other rules", () -> check(ORIGINAL));
    }

    @Test
    void onlyTheTableThatMovedIsNamedEvenIfTheGameGoesOnToThrow() {
        pinHerding();
        Herding changed = herdingWith((rules, meadow) -> {
            meadow.score[0] += rules.tick() == 77 ? 1 : 0;
            assertTrue(rules.tick() < 90);
        });
        assertFailsSaying("first differs at tick 77, in the table dogs,", () -> checkHerding(changed));
    }

    @Test
    void aGameThatThrowsBeforeAnyDifferenceFails() {
        pinHerding();
        Herding changed = herdingWith((rules, meadow) -> assertTrue(rules.tick() < 90));
        assertFailsSaying("agrees through tick 89, and then the game throws", () -> checkHerding(changed));
    }

    @Test
    void aChangeInAHoldIsNamedByTheTickAtWhichTimeStood() {
        pinHerding();
        var changed = new Herding() {
            @Override
            void spoil(Rules rules, Herding.Meadow meadow) {
                rules.onResume(meadow.sheep::clear);
            }
        };
        assertFailsSaying("first differs at tick 50, in the table sheep,", () -> checkHerding(changed));
    }

    private void pinHerding() {
        System.setProperty("golden", "update");
        try {
            checkHerding(new Herding());
        } finally {
            System.setProperty("golden", GOLDEN_SETTING);
        }
    }

    private void checkHerding(Herding game) {
        new GoldenRun(game, folder, "herding").check(2, 200);
    }

    private static Herding herdingWith(BiConsumer<Rules, Herding.Meadow> system) {
        return new Herding() {
            @Override
            void spoil(Rules rules, Herding.Meadow meadow) {
                rules.system("extra", () -> system.accept(rules, meadow));
            }
        };
    }

    private GoldenRun runOf(Dice game) {
        return new GoldenRun(game, folder, "dice");
    }

    private void check(Dice game) {
        runOf(game).check(recorder -> fail("Only an update records"), false);
    }

    private void update(Dice game) {
        runOf(game)
                .check(
                        recorder -> {
                            MatchConfig config = new MatchConfig().lastTick(100).observer(recorder);
                            try (var match = Match.solo(game, Setup.of(game, 1), config)) {
                                for (long nowNanos = 0; !match.isOver(); nowNanos += 10_000_000) {
                                    match.poll(nowNanos);
                                }
                            }
                        },
                        true);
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
