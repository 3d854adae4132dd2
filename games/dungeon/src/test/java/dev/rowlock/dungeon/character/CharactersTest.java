package dev.rowlock.dungeon.character;

import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Allocation;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CharactersTest {
    private static final Map<String, Object> POTION = item(7, "potion");
    private static final Map<String, Object> VETERAN = Map.ofEntries(
            entry("kills", 40L),
            entry("bestDepth", 6L),
            entry("experience", 1200L),
            entry("upgrades", List.of("spread", "leech")),
            entry("offer", List.of("poison", "spread", "sniper")),
            entry("renown", 6L),
            entry("loadout", Map.of("firstWeapon", "rail", "firstMod", "scope", "perk", "gunslinger")),
            entry("hull", "wasp"),
            entry("drone", "web"),
            entry("slots", Arrays.asList(null, POTION)),
            entry("stash", List.of(Map.of("id", "%016x".formatted(8), "kind", "elixir", "level", 0L, "rolls", 0L))));

    private final Sandbox match = Sandbox.delve(Sandbox.BUILT_IN, 1, 2);
    private final Pilots pilots = match.pilots;
    private final Loot loot = match.world.loot();
    private final Profile profile = Sandbox.GAME.profile(match.world).orElseThrow();

    @Test
    void onlyDelveHasCharacters() {
        assertTrue(Sandbox.GAME.profile(new Sandbox(1).world).isEmpty());
    }

    @Test
    void aCharacterBecomesAPilotWithAllThatItHadAndFullHealth() throws ProfileException {
        int newMaxHp = pilots.maxHp(0);

        assertTrue(enter(0, 1, VETERAN));
        match.tick(5);

        assertTrue(saved(0).parts().entrySet().containsAll(VETERAN.entrySet()), () -> "Differs from " + VETERAN);
        assertEquals(pilots.spec.levelAt(1200), pilots.level[0]);
        assertNotEquals(newMaxHp, pilots.maxHp(0));
        assertEquals(pilots.maxHp(0), pilots.hp[0]);
    }

    @Test
    void theCardsOnOfferAreKeptAndCanBePicked() throws ProfileException {
        enter(0, 1, VETERAN);
        Stations stations = match.world.core().stations;
        pilots.place(0, stations.x(Station.KEEPER), stations.y(Station.KEEPER));

        match.pick(0, match.hands.offer[0], 2);

        assertEquals(List.of("spread", "leech", "sniper"), saved(0).parts().get("upgrades"));
    }

    @Test
    void nothingOfTheLastCharacterStaysInTheSeat() throws ProfileException {
        enter(0, 1, VETERAN);

        enter(0, 2, Map.of());
        enter(1, 3, Map.of());

        assertEquals(saved(1).parts(), saved(0).parts());
        assertEquals(pilots.maxHp(1), pilots.maxHp(0));
    }

    @Test
    void swappingIsHubOnly() throws ProfileException {
        enter(0, 1, VETERAN);
        descend(1);

        assertFalse(enter(0, 2, Map.of()));

        descend(Portals.HOME);
        assertTrue(enter(0, 2, Map.of()));
    }

    @Test
    void aLateJoinerBringsOneCharacterWhetherOrNotTheyHaveDroppedIn() throws ProfileException {
        descend(1);
        match.join(2);

        assertTrue(enter(2, 1, VETERAN));
        assertFalse(enter(2, 2, Map.of()));
        assertTrue(pilots.whereabouts.isWatching(2));

        int x = pilots.x[1];
        assertTrue(enter(1, 3, Map.of()));
        assertTrue(pilots.isAlive(1));
        assertEquals(x, pilots.x[1]);
    }

    @Test
    void deathRetiresACharacterForGoodButKeepsItsRecord() throws ProfileException {
        enter(0, 1, VETERAN);
        descend(1);
        pilots.graceTicks[0] = 0;
        match.hurt(0, pilots.hp[0]);
        assertFalse(enter(0, 2, Map.of()), "The next waits for the hub");
        descend(Portals.HOME);

        Sheet record = profile.newSheet();
        assertTrue(profile.captureDeparted(0, record));
        ProfileDocument retired = ProfileDocument.newborn(1).with(record);
        assertTrue(retired.isRetired());
        assertTrue(retired.parts().entrySet().containsAll(VETERAN.entrySet()));
        assertEquals(
                "it is retired", profile.refusal(0, profile.read(retired, 2).sheet()));
        assertEquals(1, pilots.level[0]);
        assertFalse(loot.items.exists(7));
    }

    @Test
    void aReturningPlayerHasThePilotThatTheMatchHolds() throws ProfileException {
        enter(0, 1, VETERAN);
        ProfileDocument before = saved(0);

        match.leave(0);
        match.tick(100);
        match.join(0);

        assertEquals(before, saved(0));
    }

    @Test
    void bestDepthNeverGoesDown() throws ProfileException {
        enter(0, 1, VETERAN);

        descend(2);
        assertEquals(6L, saved(0).parts().get("bestDepth"));
        descend(7);
        descend(Portals.HOME);
        assertEquals(7L, saved(0).parts().get("bestDepth"));
    }

    @Test
    void anItemNeverExistsTwiceInAMatch() throws ProfileException {
        Map<String, Object> withPotion = Map.of("stash", List.of(POTION));
        enter(0, 1, VETERAN);
        assertFalse(enter(1, 2, withPotion));

        match.intent(0).press(loot.drop, 1);
        match.tick(1);
        assertTrue(loot.ground.contains(7));
        enter(0, 3, Map.of());

        assertFalse(enter(1, 2, withPotion));
    }

    @Test
    void matchesWithOneSeedGiveCharactersDifferentItems() throws ProfileException {
        var other = new CharactersTest();
        enter(0, 1, Map.of());
        other.enter(0, 2, Map.of());

        loot.items.create(1, loot.slots, 0);
        other.loot.items.create(1, other.loot.slots, 0);

        assertNotEquals(loot.slots.id[0], other.loot.slots.id[0]);
    }

    @Test
    void whatTheContentCouldNotHaveProducedIsRefusedInWords() {
        assertRefused("its experience must be from 0 to 2147483647", Map.of("experience", -1L));
        assertRefused("it has more upgrades than levels gained", Map.of("upgrades", List.of("leech")));
        assertRefused(
                "it has more copies of an upgrade than are allowed",
                Map.of("experience", 9000L, "upgrades", List.of("sniper", "sniper")));
        assertRefused(
                "it has an offer that could not have been dealt",
                Map.of("experience", 9000L, "offer", List.of("leech", "leech", "spread")));
        assertRefused("its loadout needs more renown than it has", Map.of("loadout", Map.of("firstWeapon", "rail")));
        assertRefused(
                "the armoury would not issue its loadout",
                Map.of("loadout", Map.of("firstWeapon", "pulse", "secondWeapon", "pulse")));
        assertRefused("it has been below the last floor", Map.of("bestDepth", 1001L));
        assertRefused("it has an item that cannot be carried", Map.of("slots", List.of(item(1, "healthGlobe"))));
        assertRefused("it holds the same item twice", Map.of("slots", List.of(POTION), "stash", List.of(POTION)));
        assertRefused("something in its slots has no id", Map.of("slots", List.of(Map.of("kind", "potion"))));
    }

    @Test
    void aLoadoutWithAnUnknownPieceGivesWayToTheStarters() throws ProfileException {
        enter(0, 1, Map.of("loadout", Map.of("firstWeapon", "shotgun", "firstMod", "fromAMod"), "drone", "web"));

        assertEquals(
                Map.of("firstWeapon", "pulse", "secondWeapon", "shotgun"),
                saved(0).parts().get("loadout"));
        assertEquals("web", saved(0).parts().get("drone"));
    }

    @Test
    void anOfferWithAnUnknownCardIsDealtAgain() throws ProfileException {
        enter(0, 1, Map.of("experience", 9000L, "offer", List.of("leech", "fromAMod", "spread")));

        match.tick(1);

        assertEquals(3, match.hands.offered.size(0));
    }

    @Test
    void enteringCapturingAndRetiringAllocateNothing() throws ProfileException {
        var document = new ProfileDocument(1, 0, false, new LinkedHashMap<>(VETERAN), List.of());
        Command entry = profile.entry(profile.read(document, 1).sheet());
        Sheet sheet = profile.newSheet();
        Allocation.assertNoneInSomeRound(() -> {
            match.send(0, entry);
            assertTrue(profile.capture(0, sheet));
            profile.retire(0);
        });
    }

    private void assertRefused(String words, Map<String, Object> parts) {
        assertEquals(
                words,
                assertThrows(ProfileException.class, () -> enter(0, 1, parts)).getMessage());
    }

    private void descend(int depth) {
        match.world.delve().orElseThrow().travel(0, depth);
    }

    private boolean enter(int pilot, long id, Map<String, Object> parts) throws ProfileException {
        var document = new ProfileDocument(id, 0, false, new LinkedHashMap<>(parts), List.of());
        int refused = match.world.roster().refusedCommands(pilot);
        match.send(pilot, profile.entry(profile.read(document, 100).sheet()));
        return match.world.roster().refusedCommands(pilot) == refused;
    }

    private ProfileDocument saved(int pilot) throws ProfileException {
        Sheet sheet = profile.newSheet();
        assertTrue(profile.capture(pilot, sheet));
        return ProfileDocument.newborn(sheet.characterId()).with(sheet);
    }

    private static Map<String, Object> item(long id, String kind) {
        return Map.of("id", "%016x".formatted(id), "kind", kind);
    }
}
