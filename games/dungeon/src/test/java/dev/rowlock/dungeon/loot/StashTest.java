package dev.rowlock.dungeon.loot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.sim.input.Command;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StashTest {
    private static final int PILOTS = 3;

    private final Sandbox game = Sandbox.delve(Expedition.DESERTED, 1, 2);
    private final Hoard hoard = new Hoard(game);
    private final Loot loot = hoard.loot();

    @Test
    void theStashServesOnlyAPilotWhoStandsAtItAndOnlyTheirOwnItems() {
        hoard.give(0, "potion", "fury");
        hoard.standAt(Station.HANGAR, 0);
        hoard.transfer(loot.store, 0, 1);
        assertEquals("fury", hoard.carried(0).get(1));

        hoard.standAt(Station.STASH, 0);
        hoard.standAt(Station.STASH, 1);
        hoard.transfer(loot.store, 0, 1);
        game.send(1, loot.fetch.of(loot.fetch.newCommand(), 0, 0));
        assertEquals("fury", hoard.nameIn(loot.stash, 0));

        hoard.transfer(loot.fetch, 0, 0);
        assertEquals(List.of("potion", "fury", "", ""), hoard.carried(0));
    }

    @Test
    void aRepeatedCommandDoesNotMoveTheNextItemInThatPlace() {
        hoard.standAt(Station.STASH, 0);
        hoard.give(0, "potion");
        Command store = loot.store.of(loot.store.newCommand(), 0, 0);
        game.send(0, store);
        hoard.give(0, "potion");
        game.send(0, store);

        assertEquals("potion", hoard.carried(0).get(0));
    }

    @Test
    void aFullStashTakesNothingMore() {
        hoard.standAt(Station.STASH, 0);
        for (int i = 0; i <= Loot.STASH_PLACES; i++) {
            hoard.give(0, "potion");
            hoard.transfer(loot.store, 0, 0);
        }

        assertEquals(Loot.STASH_PLACES, game.count(loot.events.stashed));
        assertEquals("potion", hoard.carried(0).get(0));
        assertFalse(loot.stash.holds(loot.stash.row(1, 0)));
    }

    @Test
    void aNewItemNeverTakesTheIdOfOneThatACharacterBrought() {
        var twin = new Hoard(Sandbox.delve(Expedition.DESERTED, 1, 2));
        twin.give(0, "potion");
        loot.stash.id[loot.stash.row(1, 5)] = twin.loot().slots.id[0];
        hoard.give(0, "potion");

        assertNotEquals(twin.loot().slots.id[0], loot.slots.id[0]);
    }

    @Test
    void stirringPartsTheIdsOfTwoMatchesWithOneSeed() {
        var twin = new Hoard(Sandbox.delve(Expedition.DESERTED, 1, 2));
        twin.give(0, "potion");
        hoard.give(0, "potion");
        assertEquals(twin.loot().slots.id[0], loot.slots.id[0]);

        loot.items.stir(42);
        twin.give(1, "potion");
        hoard.give(1, "potion");
        assertNotEquals(twin.loot().slots.id[Loot.SLOTS], loot.slots.id[Loot.SLOTS]);
    }

    @Property(seed = "7", tries = 25)
    void noMixOfDropsPickupsStashingLeavingAndReturningDuplicatesOrLosesAnItem(@ForAll long seed) {
        var random = new Random(seed);
        var party = new Hoard(Sandbox.delve(Expedition.DESERTED, seed, PILOTS));
        IntStream.range(0, PILOTS).forEach(pilot -> party.give(pilot, "potion", "fury", "elixir"));
        party.standAt(Station.STASH, 0);
        for (int i = 0; i < 38; i++) {
            party.loot().ground.drop(party.kind("overclock"), party.game().pilots.x[0], party.game().pilots.y[0]);
        }
        Map<Long, String> atFirst = census(party);

        for (int step = 0; step < 400; step++) {
            act(party, random, random.nextInt(PILOTS));
            assertEquals(atFirst, census(party));
        }
        LootEvents events = party.loot().events;
        assertTrue(Stream.of(events.taken, events.dropped, events.stashed)
                .allMatch(type -> party.game().count(type) > 0));
    }

    private static void act(Hoard party, Random random, int pilot) {
        Sandbox match = party.game();
        Loot items = party.loot();
        switch (random.nextInt(8)) {
            case 0, 1 -> match.intent(pilot).press(items.drop, random.nextInt(Loot.SLOTS));
            case 2 -> party.transfer(items.store, pilot, random.nextInt(Loot.SLOTS));
            case 3 -> party.transfer(items.fetch, pilot, random.nextInt(Loot.SLOTS));
            case 4 -> party.standAt(random.nextInt(3) == 0 ? Station.HANGAR : Station.STASH, pilot);
            case 5 -> {
                if (!match.pilots.isPresent(pilot)) {
                    match.join(pilot);
                } else if (random.nextInt(3) == 0) {
                    match.leave(pilot);
                }
            }
            default -> match.tick(1);
        }
    }

    /** Every item by its id. It fails if an id is in two places. */
    private static Map<Long, String> census(Hoard party) {
        var census = new TreeMap<Long, String>();
        for (Container container : List.of(party.loot().ground, party.loot().slots, party.loot().stash)) {
            for (int row = 0; row < container.capacity(); row++) {
                assertTrue(
                        !container.holds(row) || census.put(container.id[row], party.nameIn(container, row)) == null);
            }
        }
        return census;
    }
}
