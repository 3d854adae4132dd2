package dev.rowlock.dungeon.versus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.versus.Round.Period;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;

class RoundTest {
    @Test
    void aPilotAloneSparsWithGhostsWhoGiveNothing() {
        Sandbox box = Sandbox.arena(Sandbox.BUILT_IN, 1, 1);
        Versus versus = box.world.versus().orElseThrow();
        box.tickUntil(() -> box.enemies.size() == versus.spec.sparring().atOnce());
        box.world.core().damage.slay(0, 0);
        box.tick(1);
        assertEquals(Period.PRACTICE, versus.round.period());
        assertEquals(0, box.pilots.experience[0]);

        box.join(1);
        box.tick(1);
        assertEquals(Period.COUNTDOWN, versus.round.period());
        assertEquals(0, box.enemies.size());
        assertEquals(5 * 60, box.tickUntil(versus.round::isFight));
    }

    @Test
    void aPilotWhoIsDownedGivesAFragAndReturnsWholeInGraceFarFromTheKiller() {
        var duel = new Duel();
        duel.frag(0, 1);
        assertEquals(1, duel.versus.scores.frags[0]);
        assertEquals(1, duel.versus.scores.deaths[1]);
        assertEquals(3 * 60, duel.box.tickUntil(() -> duel.pilots.isAlive(1)));
        assertEquals(0, duel.lost(1));
        assertTrue(duel.pilots.graceTicks[1] > 0);
        assertTrue(duel.pilots.distanceSquared(1, duel.pilots.x[0], duel.pilots.y[0]) > Fixed.square(Fixed.of(15)));
    }

    @Test
    void eightPilotsStartApartOnSolidGround() {
        Sandbox box = Sandbox.arena(Duel.STEADY, 1, 8);
        box.tickUntil(box.world.versus().orElseThrow().round::isFight);
        Pilots pilots = box.pilots;
        for (int pilot = 0; pilot < 8; pilot++) {
            assertTrue(box.world.stage().land.hasRoom(pilots.x[pilot], pilots.y[pilot], pilots.spec.drawnRadius()));
            assertEquals(box.world.stage().land.groundAt(pilots.x[pilot], pilots.y[pilot]), pilots.z[pilot]);
            for (int other = 0; other < pilot; other++) {
                assertTrue(pilots.distanceSquared(other, pilots.x[pilot], pilots.y[pilot]) > Fixed.square(Fixed.of(6)));
            }
        }
    }

    @Test
    void aDeathSoonAfterAHitIsTheAttackersFragAndAnyOtherCostsOne() {
        var duel = new Duel();
        duel.hit(0, 1, 10);
        duel.burn(1);
        assertEquals(1, duel.versus.scores.frags[0]);

        duel.hit(0, 1, 10);
        duel.box.tick(5 * 60);
        duel.burn(1);
        assertEquals(1, duel.versus.scores.frags[0]);
        assertEquals(-1, duel.versus.scores.frags[1]);
    }

    @Test
    void theFirstToTheLimitWinsAndAfterHarmlessResultsTheNextRoundStartsFromNothing() {
        var duel = new Duel(Duel.with("/fragsToWin", "2"), 2);
        Round round = duel.versus.round;
        duel.frag(1, 0);
        duel.frag(1, 0);
        duel.box.tick(1);
        assertEquals(Period.RESULTS, round.period());
        assertEquals(1, round.winner.get());

        duel.hit(0, 1, 100);
        assertEquals(0, duel.lost(1));
        duel.box.tickUntil(round::isFight);
        assertEquals(2, round.number.get());
        assertEquals(0, duel.versus.scores.frags[1]);
        assertEquals(1, duel.versus.scores.roundsWon[1]);
        assertEquals(2, duel.versus.scores.bestStreak[1]);
    }

    @Test
    void whenTimeIsUpTheLeaderWinsAndATieGoesOnUntilThereIsOne() {
        var duel = new Duel(Duel.with("/roundSeconds", "10"), 2);
        duel.box.tick(11 * 60);
        assertTrue(duel.versus.round.isFight());
        duel.frag(0, 1);
        duel.box.tick(1);
        assertEquals(Period.RESULTS, duel.versus.round.period());
        assertEquals(1, duel.versus.scores.roundsWon[0]);
    }

    @Test
    void aLateJoinerEntersTheFightAtOnceInGrace() {
        var duel = new Duel();
        duel.frag(0, 1);
        duel.box.join(2);
        duel.box.tick(1);
        assertTrue(duel.versus.round.isFight() && duel.pilots.isAlive(2) && duel.pilots.graceTicks[2] > 0);
        assertEquals(1, duel.versus.scores.frags[0]);
        duel.frag(2, 0);
        assertEquals(1, duel.versus.scores.frags[2]);
    }

    @Test
    void aRoundWaitsForItsOnlyRivalToReturnButStartsOverForANewcomer() {
        for (int arrival = 1; arrival <= 2; arrival++) {
            var duel = new Duel();
            duel.frag(0, 1);
            duel.box.leave(1);
            duel.box.tick(30);
            assertEquals(Period.PRACTICE, duel.versus.round.period());
            duel.box.join(arrival);
            duel.box.tickUntil(duel.versus.round::isFight);
            assertEquals(arrival == 1 ? 1 : 0, duel.versus.scores.frags[0]);
            assertEquals(arrival, duel.versus.round.number.get());
        }
    }

    @Test
    void aLoadoutLastsThroughDeathAndCanBeChangedWhileDown() {
        var duel = new Duel();
        Arsenal arsenal = duel.box.world.arsenal();
        int mortar = arsenal.armoury.weapons.resolve("test", "", "mortar");
        assertEquals(6 * 60, duel.box.tickUntil(() -> !arsenal.quartermaster.serves(1)), 2);
        assertFalse(duel.box.world.hulls().fleet.canRefit(1));
        duel.frag(0, 1);
        duel.box.send(1, arsenal.choose.fill(arsenal.choose.newCommand(), Mount.FIRST_WEAPON, mortar));
        duel.box.tickUntil(() -> duel.pilots.isAlive(1));
        assertEquals(mortar, arsenal.guns.weapon[arsenal.guns.inHand(1)]);
    }

    @Test
    void botsFindEachOtherAndFinishARound() {
        // Bots dodge and drink so well that ten frags can take them longer than a round lasts.
        Content content = new Edit(Sandbox.BUILT_IN)
                .set(VersusSpec.FILE, "/fragsToWin", "3")
                .content();
        var match = new BotMatch(Setup.of(Sandbox.GAME, 1).withContent(content).withOption("mode", "arena"), 4, 3);
        Versus versus = match.world.versus().orElseThrow();
        for (int row = 0; row < 150 * 60 && versus.round.period() != Period.RESULTS; row++) {
            match.step();
        }
        assertEquals(Period.RESULTS, versus.round.period());
        assertEquals(3, versus.scores.frags[versus.round.winner.get()]);
    }
}
