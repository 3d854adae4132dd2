package dev.rowlock.dungeon.arsenal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GunnerTest {
    private final BotMatch match = new BotMatch(Sandbox.QUIET, 1, 1);
    private final World world = match.world;
    private final Arsenal arsenal = world.arsenal();

    static List<String> weapons() {
        return HandlingTest.weapons();
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void theBotClosesToTheRangeOfAnyWeaponAndHitsWithMostRounds(String weapon) {
        arsenal.quartermaster.change(0, Mount.SECOND_WEAPON, Armoury.NONE);
        arsenal.quartermaster.change(0, Mount.FIRST_WEAPON, arsenal.armoury.weapons.resolve("test", "", weapon));
        placeDummy();
        play(600);
        assertTrue(arsenal.tallies.ofRun(0, Count.SHOTS) >= 6);
        assertTrue(arsenal.tallies.ofRun(0, Count.HITS) > arsenal.tallies.ofRun(0, Count.SHOTS) / 2);
    }

    @Test
    void theBotReloadsInALull() {
        arsenal.guns.rounds[0] = 3;
        play(120);
        assertEquals(arsenal.guns.magazine(0), arsenal.guns.rounds[0]);
    }

    @Test
    void theBotSwitchesFromAWeaponThatHasRunDry() {
        arsenal.quartermaster.change(0, Mount.SECOND_WEAPON, Armoury.NONE);
        arsenal.quartermaster.change(0, Mount.FIRST_WEAPON, arsenal.armoury.weapons.resolve("test", "", "rail"));
        arsenal.quartermaster.change(0, Mount.SECOND_WEAPON, arsenal.armoury.firstStarter);
        arsenal.guns.rounds[0] = 0;
        arsenal.guns.reserve[0] = 0;
        placeDummy();
        play(30);
        assertEquals(1, arsenal.guns.inHand(0));
    }

    private void placeDummy() {
        int kind = world.enemies().kinds.ids().indexOf("dummy");
        world.enemies().spawn(kind, world.pilots().x[0] + Fixed.of(9), world.pilots().y[0], Fixed.ONE);
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }
}
