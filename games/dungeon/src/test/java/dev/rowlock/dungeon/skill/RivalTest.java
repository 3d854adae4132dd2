package dev.rowlock.dungeon.skill;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RivalTest {
    private final Drill drill = new Drill(Sandbox.arena(
            new Edit(Sandbox.BUILT_IN)
                    .set("weapons.json", "/critChance", "0")
                    .set("arena.json", "/sparring/atOnce", "0")
                    .content(),
            1,
            2));
    private final Sandbox game = drill.game;
    private final Pilots pilots = game.pilots;

    /** They stand two tiles apart on open ground, and aim at each other. */
    RivalTest() {
        game.tickUntil(game.world.versus().orElseThrow().round::isFight);
        pilots.place(0, Sandbox.fixed(7.5), Sandbox.fixed(15.5), 0);
        pilots.place(1, Sandbox.fixed(9.5), Sandbox.fixed(15.5), 0);
        Arrays.fill(pilots.graceTicks, 0);
        game.intent(1).set(game.world.controls().aim, Fixed.HALF_TURN);
        game.tick(1);
    }

    @Test
    void aSkillHurtsAndSlowsARivalButNotItsOwnPilot() {
        drill.use("frostNova");
        game.tick(2);

        assertTrue(pilots.hp[1] < pilots.maxHp(1));
        assertEquals(Fixed.HALF, pilots.stats.get(1, Stat.MOVE_SPEED));
        assertEquals(pilots.maxHp(0), pilots.hp[0]);
        assertEquals(Fixed.ONE, pilots.stats.get(0, Stat.MOVE_SPEED));
    }

    @Test
    void aPerfectBlockSendsARivalsShotBack() {
        drill.block(true);
        game.fireOnce(1);
        game.tick(30);

        assertEquals(pilots.maxHp(0), pilots.hp[0]);
        assertTrue(pilots.hp[1] < pilots.maxHp(1));
    }

    @Test
    void aBlockLeavesShotsOnAnotherStoreyAlone() {
        int shot = game.shots.spawnFor(Guns.of(1, 0), pilots.x[0], pilots.y[0], 1, 60);
        game.shots.z[shot] = Land.STOREY;
        drill.block(true);
        game.tick(1);

        assertEquals(0, game.count(drill.classes.events.reflected));
    }

    @Test
    void aRallyDoesNothingForARival() {
        Arrays.fill(pilots.hp, 0, 2, 500);
        drill.use("rally");

        assertTrue(pilots.hp[0] > pilots.hp[1]);
        assertEquals(Fixed.ONE, pilots.stats.get(1, Stat.DAMAGE));
    }
}
