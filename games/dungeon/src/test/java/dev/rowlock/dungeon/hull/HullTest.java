package dev.rowlock.dungeon.hull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HullTest {
    private final Sandbox game = new Sandbox(2);

    @Test
    void theStartingHullChangesNoStat() {
        assertEquals(1000, game.pilots.maxHp(0));
        for (Stat stat : Stat.values()) {
            assertEquals(stat.valueWith(0, Fixed.ONE), game.pilots.stats.get(0, stat));
        }
    }

    @Test
    void hullsGiveDifferentStartingStats() {
        refit(game, 0, "bastion");
        refit(game, 1, "wasp");

        assertEquals(1350, game.pilots.hp[0]);
        assertEquals(750, game.pilots.hp[1]);
        assertTrue(game.pilots.stride(1) > game.pilots.stride(0) * 1.3);
    }

    @Test
    void changingHullsBackAndForthHealsNothing() {
        game.pilots.hp[0] = 400;
        Stream.of("bastion", "wasp", "bastion", "vanguard").forEach(hull -> refit(game, 0, hull));

        assertEquals(400, game.pilots.hp[0]);
    }

    @Test
    void inSurvivalAHullIsChosenInAPilotsFirstTwentySecondsAndKeptForTheNextRun() {
        game.tick(20 * 60 - 1);
        refit(game, 0, "wasp");
        game.tick(1);
        refit(game, 0, "bastion");
        assertEquals("wasp", hullOf(game, 0));

        Arrays.fill(game.pilots.hp, 0);
        game.tickUntil(() -> game.pilots.isAlive(0));
        assertEquals(750, game.pilots.hp[0]);
        assertTrue(game.world.hulls().fleet.canRefit(0));
    }

    @Test
    void inDelveAHullIsChosenOnlyAtTheHangarAndANewPilotHasTheStartingOne() {
        Sandbox hub = Sandbox.delve(Expedition.DESERTED, 1, 1);
        new Hoard(hub).standAt(Station.STASH, 0);
        refit(hub, 0, "wasp");
        assertEquals("vanguard", hullOf(hub, 0));

        new Hoard(hub).standAt(Station.HANGAR, 0);
        refit(hub, 0, "wasp");
        assertEquals("wasp", hullOf(hub, 0));

        hub.world.core().enrolment.enrol(0);
        assertEquals("vanguard", hullOf(hub, 0));
    }

    private static void refit(Sandbox match, int pilot, String hull) {
        Hulls hulls = match.world.hulls();
        match.send(
                pilot,
                hulls.refit
                        .newCommand()
                        .set(hulls.refit.hull, hulls.fleet.kinds.ids().indexOf(hull)));
    }

    private static String hullOf(Sandbox match, int pilot) {
        Fleet fleet = match.world.hulls().fleet;
        return fleet.kinds.ids().get(fleet.hull[pilot]);
    }
}
