package dev.rowlock.dungeon.arsenal;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Whereabouts;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.sim.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Prints how the runs and trips of bots end in the game as it ships. */
final class Outcomes {
    private static final int[] PARTY_SIZES = {1, 4};
    private static final int[] DELAY_TICKS = {0, 12, 30};
    private static final int[] DIFFICULTIES = {0, 3};
    private static final int DELVE_TICKS = 8 * 60 * Ticks.PER_SECOND;

    private enum Ending {
        BOSS_KILL,
        ESCAPE,
        DEATH
    }

    private Outcomes() {}

    static void printSurvival(int seeds) {
        System.out.println("\n| Bots | Delay in ticks | Won | Lost |\n|---|---|---|---|");
        for (int bots : PARTY_SIZES) {
            for (int delay : DELAY_TICKS) {
                int won = 0;
                for (int seed = 1; seed <= seeds; seed++) {
                    won += slaysFirstBoss(new BotMatch(Sandbox.BUILT_IN, seed, bots, delay)) ? 1 : 0;
                }
                System.out.printf("| %d | %d | %d | %d |%n", bots, delay, won, seeds - won);
            }
        }
    }

    static void printDelve(int seeds) {
        System.out.println("\n| Difficulty | Bots | Delay in ticks | Boss kill | Escape | Death |");
        System.out.println("|---|---|---|---|---|---|");
        for (int difficulty : DIFFICULTIES) {
            for (int bots : PARTY_SIZES) {
                for (int delay : DELAY_TICKS) {
                    printTrips(seeds, difficulty, bots, delay);
                }
            }
        }
    }

    private static void printTrips(int seeds, int difficulty, int bots, int delay) {
        var endings = new ArrayList<Ending>();
        for (int seed = 1; seed <= seeds; seed++) {
            var match = new BotMatch(Setup.of(Sandbox.GAME, seed).withOption("mode", "delve"), bots, delay);
            match.world.delve().orElseThrow().journey.difficulty.set(difficulty);
            endings.addAll(trips(match, bots));
        }
        System.out.printf("| %d | %d | %d |", difficulty + 1, bots, delay);
        for (Ending ending : Ending.values()) {
            System.out.printf(" %d |", Collections.frequency(endings, ending));
        }
        System.out.println();
    }

    private static boolean slaysFirstBoss(BotMatch match) {
        Run run = match.world.survival().orElseThrow().run;
        while (!run.isOver() && run.bossesSlain.get() == 0) {
            match.step();
        }
        return run.bossesSlain.get() > 0;
    }

    /** A trip that is still under way when the time is up is not counted. */
    private static List<Ending> trips(BotMatch match, int bots) {
        Journey journey = match.world.delve().orElseThrow().journey;
        var endings = new ArrayList<Ending>();
        while (match.world.tick() < DELVE_TICKS) {
            boolean wasBelow = !match.world.stage().isHub();
            Ending ending = endingNow(journey, match.world.pilots().whereabouts, bots);
            match.step();
            if (wasBelow && match.world.stage().isHub()) {
                endings.add(ending);
            }
        }
        return endings;
    }

    private static Ending endingNow(Journey journey, Whereabouts whereabouts, int bots) {
        if (journey.isBossDead()) {
            return Ending.BOSS_KILL;
        }
        for (int pilot = 0; pilot < bots; pilot++) {
            if (whereabouts.of(pilot) == Whereabouts.Status.FALLEN) {
                return Ending.DEATH;
            }
        }
        return Ending.ESCAPE;
    }
}
