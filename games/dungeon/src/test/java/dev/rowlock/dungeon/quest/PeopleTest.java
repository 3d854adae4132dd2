package dev.rowlock.dungeon.quest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.people.People.Activity;
import dev.rowlock.dungeon.people.PeopleSpec;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PeopleTest {
    private static final Content RESTLESS = new Edit(Tale.SHORT)
            .set(PeopleSpec.FILE, "/minIdleSeconds", "0.1")
            .set(PeopleSpec.FILE, "/maxIdleSeconds", "0.1")
            .set(PeopleSpec.FILE, "/people/wick/roamTiles", "8")
            .set(PeopleSpec.FILE, "/people/marshal/roamTiles", "8")
            .content();

    private final Tale tale = new Tale(RESTLESS, 2);
    private final People people = tale.people;
    private final int wick = tale.person("wick");

    PeopleTest() {
        tale.trip.pilots.place(0, Fixed.ONE, Fixed.ONE);
        tale.trip.pilots.place(1, Fixed.ONE, Fixed.ONE);
    }

    @Test
    void peopleFaceFourWaysAndTurnInFourTicksAndStepOneTileInSix() {
        var facings = new HashSet<Integer>();
        for (int round = 0; round < 40; round++) {
            tale.game.tickUntil(() -> people.activity(wick) == Activity.TURNING);
            assertEquals(4, tale.game.tickUntil(() -> people.activity(wick) != Activity.TURNING));
            facings.add(people.facing[wick]);

            tale.game.tickUntil(() -> people.activity(wick) == Activity.STEPPING);
            int x = people.x[wick] + Fixed.cos(people.facing[wick]);
            int y = people.y[wick] + Fixed.sin(people.facing[wick]);
            assertEquals(6, tale.game.tickUntil(() -> people.activity(wick) == Activity.IDLING));
            assertEquals(List.of(x, y), List.of(people.x[wick], people.y[wick]));
        }
        assertEquals(Set.of(0, Fixed.QUARTER_TURN, 2 * Fixed.QUARTER_TURN, 3 * Fixed.QUARTER_TURN), facings);
    }

    @Test
    void peopleStepOnlyOntoFreeTiles() {
        int marshal = tale.person("marshal");
        var tiles = new HashSet<List<Integer>>();

        for (int tick = 0; tick < 3_000; tick++) {
            tale.game.tick(1);
            assertTrue(tale.game.world.map().fits(people.x[wick], people.y[wick], Fixed.ratio(2, 5)));
            assertNotEquals(tileOf(marshal), tileOf(wick));
            tiles.add(tileOf(wick));
        }

        assertTrue(tiles.size() > 20, tiles.size() + " tiles");
    }

    @Test
    void nobodyStepsAwayFromAPilotWhoStandsByOrOntoThem() {
        tale.standBy(0, "wick");
        List<Integer> tile = tileOf(wick);

        tale.game.tick(600);

        assertEquals(tile, tileOf(wick));
    }

    @Test
    void someoneWhoIsAddressedStandsAndFacesThePilot() {
        tale.standBy(0, "wick");
        tale.interact(0);
        List<Integer> tile = tileOf(wick);

        tale.game.tick(120);

        assertEquals(0, people.facing[wick]);
        assertEquals(tile, tileOf(wick));
    }

    @Test
    void eachPilotHearsAPersonsLinesInTurn() {
        List<String> first = tale.talk(0, "wick");

        assertEquals(1, first.size());
        assertNotEquals(first, tale.talk(0, "wick"));
        assertEquals(first, tale.talk(1, "wick"));
    }

    @Test
    void aCutsceneIsOnePilotsOwnAndHoldsNobodyUp() {
        tale.standBy(0, "marshal");
        tale.standBy(1, "marshal");
        tale.interact(0);
        tale.interact(0);
        tale.interact(1);
        assertEquals("Now.", tale.talks.line(0).text());
        assertEquals("Go.", tale.talks.line(1).text());

        tale.trip.standIn(Portals.into(0), 1);
        tale.game.tick(1);
        assertEquals(People.NOBODY, tale.talks.partnerOf(1));
        assertTrue(tale.log.isActive(1, tale.quest("greet")));
        assertEquals("Now.", tale.talks.line(0).text());

        tale.trip.tickUntilMoved();
        assertEquals(People.NOBODY, tale.talks.partnerOf(0));
    }

    @Test
    void nobodyAnswersFromOutOfReach() {
        tale.trip.pilots.place(0, people.x[wick] + Fixed.ratio(21, 10), people.y[wick]);

        tale.interact(0);

        assertEquals(People.NOBODY, tale.talks.partnerOf(0));
    }

    private List<Integer> tileOf(int person) {
        return List.of(Fixed.floor(people.x[person]), Fixed.floor(people.y[person]));
    }
}
