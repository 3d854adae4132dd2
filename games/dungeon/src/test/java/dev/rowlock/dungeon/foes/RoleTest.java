package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.sim.content.ContentException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoleTest {
    @ParameterizedTest
    @CsvSource({"harrier, 0", "drone, 1"})
    void aFlyerPassesOverACrowdThatPushesAWalkerAside(String kind, int isPushed) {
        var yard = Yard.arena();
        int enemy = yard.spawnDisarmed(kind, 39.5, 27);
        yard.spawn("dummy", 38, 27.2);
        yard.game.tick(40);
        assertEquals(isPushed, Math.abs(yard.degrees(enemy)) > 0.5 ? 1 : 0);
    }

    @Test
    void aHealerMendsTheMostWoundedOtherEnemyButNoBoss() {
        var yard = Yard.floor(new Edit(Yard.with("mender/speed", "0"))
                .set(EnemySpec.FILE, "/enemies/pulsar/speed", "0")
                .content());
        int mender = yard.spawn("mender", 36, 27);
        int scratched = yard.spawn("pulsar", 36, 24);
        int wounded = yard.spawn("pulsar", 36, 30);
        int boss = yard.spawnBoss("warden", 39, 27);
        Arrays.fill(yard.enemies.hp, 0, 4, 10);
        yard.enemies.hp[scratched] = 400;

        yard.game.tick(60);
        assertEquals(
                List.of(10, 400, 130, 10),
                Stream.of(mender, scratched, wounded, boss)
                        .map(enemy -> yard.enemies.hp[enemy])
                        .toList());
        yard.game.tick(600);
        assertEquals(480, yard.enemies.hp[scratched]);
    }

    @Test
    void aCorpseRisesAtMostTenTimesAndEarnsExperienceOnlyOnce() {
        var yard = Yard.floor(Yard.with("summoner/speed", "0"));
        yard.spawn("summoner", 33, 27);
        yard.kill(yard.spawn("drone", 31, 27));
        for (int rise = 1; rise <= 10; rise++) {
            yard.game.tickUntil(() -> yard.enemies.size() == 2);
            assertEquals(rise, yard.enemies.rises[1]);
            assertEquals(yard.kind("drone"), yard.enemies.kind[1]);
            yard.kill(1);
        }
        yard.game.tick(600);
        assertEquals(1, yard.enemies.size());
        assertEquals(10, yard.pilots.experience[0]);
    }

    @Test
    void corpsesRotAndSummonersCannotRaiseEachOther() {
        var yard = Yard.arena();
        yard.kill(yard.spawn("summoner", 31, 27));
        yard.kill(yard.spawn("drone", 31, 27));
        assertEquals(1, yard.foes.remains.corpses.size());
        yard.game.tick(13 * 60);
        assertEquals(0, yard.foes.remains.corpses.size());
    }

    @Test
    void aSplitterDiesIntoChildrenThatScatterAndDoNotSplit() {
        var yard = Yard.floor();
        yard.kill(yard.spawn("ooze", 33, 27));
        yard.game.tick(10);
        assertEquals(3, yard.enemies.size());
        for (int child = 2; child >= 0; child--) {
            assertEquals(yard.kind("droplet"), yard.enemies.kind[child]);
            assertTrue(yard.distance(child, 33, 27) > 0.5);
            yard.kill(child);
        }
        assertEquals(0, yard.enemies.size());
    }

    @Test
    void aWoundedRouterFleesOnceWithoutFiringAndWakesThoseItPasses() {
        var yard = Yard.floor();
        int lookout = yard.spawn("lookout", 31, 27);
        int sleeper = yard.spawn("drone", 43, 27);
        yard.hit(lookout, 100);
        yard.game.tickUntil(() -> yard.enemies.stance(lookout) == Stance.FLEE);
        assertEquals(Stance.IDLE, yard.enemies.stance(sleeper));

        yard.game.tickUntil(() -> yard.enemies.stance(lookout) != Stance.FLEE);
        assertTrue(yard.distance(lookout) > 15);
        assertEquals(0, yard.enemies.volley[lookout]);
        assertTrue(yard.enemies.stance(sleeper).isAwake());

        yard.game.tickUntil(() -> yard.enemies.volley[lookout] > 0);
        assertEquals(1, yard.game.count(yard.foes.duties.routed));
    }

    @Test
    void aStalkerComesRoundBehindFiresAtPointBlankAndWithdraws() {
        var yard = Yard.arena();
        int stalker = yard.spawn("stalker", 38, 27);
        yard.game.tickUntil(() -> yard.game.bullets.size() > 0);
        assertEquals(7, yard.game.bullets.size());
        assertTrue(yard.distance(stalker) < 2.5);
        assertTrue(Math.abs(yard.degrees(stalker)) > 90, "at " + yard.degrees(stalker));
        yard.game.tick(60);
        assertTrue(yard.distance(stalker) > 5);
    }

    @Test
    void aShieldStopsMostOfABlowFromTheFrontAndIsSlowToTurn() {
        var yard = Yard.arena();
        int bulwark = yard.spawn("bulwark", 24, 27);
        yard.game.tick(30);
        assertEquals(30, yard.hit(bulwark, 100), 1);

        yard.game.place(0, 20, 27);
        yard.game.tick(120);
        assertEquals(100, yard.hit(bulwark, 100));
        yard.game.tick(90);
        assertEquals(30, yard.hit(bulwark, 100), 1);
    }

    @Test
    void theDummyIsHarmlessImmovableAndIndestructible() {
        var yard = Yard.arena();
        int dummy = yard.spawn("dummy", 28, 27);
        yard.enemies.shoveX[dummy] = fixed(0.5);
        assertEquals(60, yard.hit(dummy, 60));
        yard.hit(dummy, Integer.MAX_VALUE);
        yard.hit(dummy, Integer.MAX_VALUE);
        yard.game.tick(300);
        assertEquals(yard.enemies.maxHp[dummy], yard.enemies.hp[dummy]);
        assertEquals(1, yard.distance(dummy));
        assertEquals(0, yard.game.count(yard.game.world.events().volley));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ooze/role/into      | 'ooze'      | enemies.ooze.role.into: it must name an enemy that is no splitter, boss or dummy.
            ooze/role/into      | 'dropplet'  | enemies.ooze.role.into: there is no enemy "dropplet"; the nearest is "droplet".
            drone/opener/stance | 'idle'      | enemies.drone.opener: an opener cannot be idle or dormant; use attack to stand still.
            drone/role          | {'kind': 'dummy'} | enemies.drone: a dummy is harmless, so leave out emitters, strike and boss.
            warden/armour       | 0.5         | enemies.warden: a boss follows its phases, so leave out emitters, strike, armour and tactic.
            warden/boss/phases  | []          | enemies.warden.boss: a boss needs 1 to 8 phases.
            mortar/strike/warningSeconds | 0.7 | enemies.mortar.strike.warningSeconds: it must be a number from 0.75 to 10, not 0.7.
            """)
    void contentThatBreaksARuleIsRefusedAtLoad(String pointer, String value, String message) {
        ContentException refusal = assertThrows(ContentException.class, () -> Yard.floor(Yard.with(pointer, value)));
        assertEquals("enemies.json at " + message, refusal.getMessage());
    }
}
