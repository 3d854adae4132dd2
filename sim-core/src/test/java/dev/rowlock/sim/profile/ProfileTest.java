package dev.rowlock.sim.profile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.profile.ProfileDocument.SetAside;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ProfileTest {
    private static final List<String> PLAIN = List.of("axe", "bow", "cat");
    private static final List<String> MODDED = List.of("anvil", "axe", "bow", "cat");
    private static final Map<String, Object> BOW = item("bow", 7);
    private static final Map<String, Object> VETERAN = Map.of(
            "level",
            3L,
            "best",
            12L,
            "mount",
            "cat",
            "skills",
            List.of("bow", "axe"),
            "bag",
            Arrays.asList(null, BOW, Map.of("item", "axe", "id", "ffffffffffffffff", "gem", "cat", "power", 5L)));

    private final Party party = new Party(PLAIN);

    @Test
    void aCharacterComesOutOfAMatchAsItWentInWhateverTheNumbering() throws ProfileException {
        for (Party each : List.of(party, new Party(MODDED))) {
            assertEquals(VETERAN, each.visit(document(1, VETERAN)).parts());
            assertEquals(30, each.heroes.health[0]);
        }
    }

    @Test
    void whatASaveLacksIsAsANewPilotHasIt() throws ProfileException {
        party.visit(document(1, VETERAN));

        ProfileDocument saved = party.visit(document(2, Map.of("best", 4L)));

        assertEquals(
                Map.of("level", 1L, "best", 4L, "mount", "bow", "skills", List.of(), "bag", List.of()), saved.parts());
    }

    @Test
    void unknownIdsStayInTheDocumentAndComeBackWithTheirContent() throws ProfileException {
        Map<String, Object> modded = Map.of(
                "level",
                3L,
                "best",
                0L,
                "mount",
                "anvil",
                "skills",
                List.of("bow", "anvil"),
                "bag",
                List.of(item("anvil", 8), BOW),
                "pets",
                List.of("moth"));

        ProfileDocument without = new Party(PLAIN).visit(party.visit(document(1, modded)));
        ProfileDocument with = new Party(MODDED).visit(without);

        assertEquals(List.of("bow"), without.parts().get("skills"));
        assertEquals(Arrays.asList(null, BOW), without.parts().get("bag"));
        assertEquals(3, without.setAside().size());
        assertEquals(modded, with.parts());
        assertEquals(List.of(), with.setAside());
    }

    @Test
    void aRecordWithAnUnknownFieldIsSetAsideWhole() throws ProfileException {
        Map<String, Object> cursed = Map.of("item", "bow", "id", "0000000000000009", "curse", 1L);

        ProfileDocument saved = party.visit(document(1, Map.of("bag", List.of(cursed))));

        assertEquals(List.of(new SetAside("bag", 0, cursed)), saved.setAside());
    }

    @Test
    void whatWasSetAsideWaitsWhileItsPlaceIsTakenOrItWouldBeImplausible() throws ProfileException {
        var waiting = List.of(new SetAside("bag", 0, item("axe", 8)), new SetAside("skills", 0, "cat"));
        var parts = document(1, Map.of("skills", List.of("axe"), "bag", List.of(BOW)))
                .parts();

        ProfileDocument saved = party.visit(new ProfileDocument(1, 0, false, parts, waiting));

        assertEquals(waiting, saved.setAside());
        assertEquals(List.of(BOW), saved.parts().get("bag"));
    }

    @Test
    void aRecordNeverFalls() throws ProfileException {
        ProfileDocument saved = party.visit(document(1, VETERAN));
        party.heroes.best[0] = 5;

        assertEquals(12L, party.save(saved).parts().get("best"));
    }

    @Test
    void aValueOutOfBoundsIsNeverWritten() throws ProfileException {
        ProfileDocument saved = party.visit(document(1, VETERAN));
        party.heroes.mount[0] = 3;

        assertThrows(ProfileException.class, () -> party.save(saved));
    }

    @Test
    void whatTheContentCouldNotHaveProducedIsRefusedInWords() {
        Map.<Map<String, Object>, String>of(
                        Map.of("level", 10L), "its level must be from 1 to 9",
                        Map.of("level", 1L << 32 | 1), "its level must be from 1 to 9",
                        Map.of("level", "high"), "its level must be a whole number",
                        Map.of("skills", List.of("axe", "bow")), "it has more skills than levels",
                        Map.of("bag", List.of(BOW, BOW)), "it holds the same item twice",
                        Map.of("bag", List.of(BOW, BOW, BOW, BOW)), "its bag must be a list of at most 3",
                        Map.of("bag", List.of(item("bow", 0))), "its bag.id must not be zero")
                .forEach((parts, words) -> assertEquals(
                        words,
                        assertThrows(ProfileException.class, () -> party.profile.read(document(1, parts), 1))
                                .getMessage()));
    }

    @Test
    void noCharacterOrItemIsInAMatchTwice() throws ProfileException {
        party.visit(document(1, VETERAN));
        Sheet copy = party.sheetOf(document(1, Map.of()));
        Sheet holdsBow = party.sheetOf(document(2, Map.of("bag", List.of(BOW))));
        Sheet holdsLoose = party.sheetOf(document(3, Map.of("bag", List.of(item("axe", Adventure.ON_THE_FLOOR)))));

        assertEquals("it, or a copy of it, is already in this match", party.profile.refusal(1, copy));
        assertEquals("one of its items is already in this match", party.profile.refusal(1, holdsBow));
        for (Sheet sheet : List.of(copy, holdsBow, holdsLoose)) {
            assertFalse(party.enter(1, sheet));
        }
        assertTrue(party.enter(0, holdsBow), "The first bow leaves with its owner");
    }

    @Test
    void aCharacterEntersOnlyWhenTheRulesAllow() throws ProfileException {
        party.heroes.isBelow[0] = 1;

        assertFalse(party.enter(0, party.sheetOf(document(1, VETERAN))));
        assertFalse(party.profile.isCharacter(0));
    }

    @Test
    void theMatchKeepsTheLastToLeaveASeatUntilAnotherPlayerTakesIt() throws ProfileException {
        ProfileDocument first = party.visit(document(1, VETERAN));
        party.heroes.level[0] = 4;
        ProfileDocument second = party.visit(document(2, Map.of()));
        Sheet departed = party.profile.newSheet();

        assertTrue(party.profile.captureDeparted(0, departed));
        assertEquals(4L, first.with(departed).parts().get("level"));
        assertFalse(departed.isRetired());

        party.profile.retire(0);
        assertTrue(party.profile.captureDeparted(0, departed));
        assertEquals("it is retired", party.profile.refusal(0, party.sheetOf(second.with(departed))));

        party.apply(party.simulation.matchCommands().leave(0), Command.HOST);
        party.apply(party.simulation.matchCommands().join(0, 99, "Cy"), Command.HOST);
        assertFalse(party.profile.captureDeparted(0, departed));
    }

    @Test
    void anAlteredCommandIsRefusedOrLeavesACharacterThatSavesAndLoads() throws ProfileException {
        var random = new SplittableRandom(1);
        int entered = 0;
        for (int id = 1; id <= 3000; id++) {
            Sheet sheet = party.sheetOf(document(id, VETERAN));
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                sheet.values[random.nextInt(sheet.values.length)] = random.nextInt(-2, 6);
            }
            if (party.enter(0, sheet)) {
                entered++;
                assertNull(party.profile.refusal(0, party.sheetOf(party.save(document(-1, Map.of())))));
            }
        }
        assertTrue(entered > 300 && entered < 2700, "Entered: " + entered);
    }

    private static Map<String, Object> item(String kind, long serial) {
        return Map.of("item", kind, "id", "%016x".formatted(serial), "power", 1L);
    }

    private static ProfileDocument document(long id, Map<String, Object> parts) {
        return new ProfileDocument(id, 0, false, new LinkedHashMap<>(parts), List.of());
    }

    /** Two pilots who are nobody's yet. */
    private static final class Party {
        final Simulation<Adventure.Heroes> simulation;
        final Adventure.Heroes heroes;
        final Profile profile;
        private final Row row = new Row();

        Party(List<String> ids) {
            var game = new Adventure(ids);
            simulation = new Simulation<>(game, Setup.of(game, 1));
            heroes = simulation.world();
            profile = heroes.profile;
            apply(simulation.matchCommands().join(0, 1, "Ann"), Command.HOST);
            apply(simulation.matchCommands().join(1, 2, "Bo"), Command.HOST);
        }

        /** Brings a character in as the first pilot, and saves it. */
        ProfileDocument visit(ProfileDocument document) throws ProfileException {
            Profile.Reading reading = profile.read(document, 1);
            assertTrue(enter(0, reading.sheet()));
            return save(reading.document());
        }

        ProfileDocument save(ProfileDocument document) throws ProfileException {
            Sheet sheet = profile.newSheet();
            assertTrue(profile.capture(0, sheet));
            return document.with(sheet);
        }

        Sheet sheetOf(ProfileDocument document) throws ProfileException {
            return profile.read(document, 1).sheet();
        }

        boolean enter(int pilot, Sheet sheet) {
            int refused = simulation.roster().refusedCommands(pilot);
            apply(profile.entry(sheet), pilot);
            return simulation.roster().refusedCommands(pilot) == refused;
        }

        void apply(Command command, int sender) {
            row.resetAsTick();
            row.commands().add(command, sender);
            simulation.apply(row);
        }
    }
}
