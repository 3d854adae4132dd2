package dev.rowlock.dungeon.gear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGearTest {
    private static final int PILOTS = 3;

    private final Kit kit = Kit.inHub(1);
    private final Gear gear = kit.gear();

    @Test
    void gearIsSavedByStringIdsAndComesBackUnchangedInAnotherMatch() throws ProfileException {
        kit.enter(0, ProfileDocument.newborn(1), 1);
        kit.game()
                .send(
                        0,
                        gear.point.of(
                                gear.point.newCommand(), 2, kit.pack(0, "longRail", Rarity.RARE, 30, "keen", "deep")));
        kit.order(gear.equip, 0, 0);
        kit.pack(0, "glassHeart", Rarity.LEGENDARY, 9, "warded", "oiled", "nimble");
        kit.aids(0, true, false);
        ProfileDocument saved = kit.saved(0);

        Kit later = Kit.inHub(1);
        assertTrue(later.enter(0, saved, 2));
        later.game().tick(1);

        assertTrue(Stream.of("kind=longRail", "rarity=rare", "affix2=deep")
                .allMatch(String.valueOf(saved.parts().get("worn"))::contains));
        assertEquals(saved.parts(), later.saved(0).parts());
        assertEquals("rail", later.inHand(0));
        assertEquals(Gear.BACKPACK_PLACES, later.gear().quickbar.placeOf(0, 2));
        assertEquals(
                kit.game().pilots.stats.get(0, Stat.CRIT_CHANCE),
                later.game().pilots.stats.get(0, Stat.CRIT_CHANCE));
    }

    @Test
    void whateverIsRolledIsLetIn() throws ProfileException {
        kit.enter(0, ProfileDocument.newborn(1), 1);
        Kit later = Kit.inHub(1);
        for (int level = 1; level <= 200; level += 3) {
            for (int row = 0; row < Gear.BACKPACK_PLACES; row++) {
                Rarity rarity = gear.forge.rollRarity(level, Rarity.ALL.get(row % Rarity.ALL.size()));
                gear.backpack.clearRow(row);
                kit.loot().items.create(gear.forge.rollKind(level, rarity), gear.backpack, row);
                gear.forge.finish(gear.backpack, row, level, rarity);
            }
            assertTrue(later.enter(
                    0, new ProfileDocument(level, 0, false, kit.saved(0).parts(), List.of()), level));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "backpack, twinSuns, rare, 9, keen deep, level or rarity",
        "backpack, twinSuns, mythic, 200, keen deep oiled rapid, level or rarity",
        "backpack, cutlass, mythic, 150, keen deep oiled rapid, level or rarity",
        "backpack, cutlass, common, 201, '', level or rarity",
        "backpack, cutlass, common, 0, '', level or rarity",
        "stash, bulwark, common, 19, '', level or rarity",
        "stash, potion, legendary, 0, '', level or rarity",
        "stash, potion, common, 0, keen, affixes",
        "backpack, cutlass, common, 9, keen, affixes",
        "backpack, cutlass, rare, 9, keen, affixes",
        "backpack, cutlass, legendary, 9, keen deep, affixes",
        "backpack, cutlass, rare, 9, keen keen, affixes",
        "backpack, cutlass, rare, 9, keen deep no_affix oiled, affixes",
        "worn, cutlass, magic, 9, fleet, affixes",
        "worn, ironBand, common, 9, '', wrong slot",
        "worn, potion, common, 0, '', cannot be carried",
        "backpack, potion, common, 0, '', cannot be carried"
    })
    void gearThatTheContentCouldNotHaveProducedIsRefused(
            String part, String kind, String rarity, long level, String affixes, String words) {
        var item = new LinkedHashMap<String, Object>(
                Map.of("id", "%016x".formatted(7), "kind", kind, "rarity", rarity, "level", level));
        List<String> names = Pattern.compile("\\S+")
                .matcher(affixes)
                .results()
                .map(MatchResult::group)
                .toList();
        IntStream.range(0, names.size()).forEach(i -> item.put("affix" + (i + 1), names.get(i)));
        var forged = new ProfileDocument(1, 0, false, new LinkedHashMap<>(Map.of(part, List.of(item))), List.of());

        String message = assertThrows(ProfileException.class, () -> kit.enter(0, forged, 1))
                .getMessage();

        assertTrue(String.valueOf(message).contains(words), message);
    }

    @Test
    void theMatchItselfRefusesForgedGearThatSkippedItsOwnersCheck() throws ProfileException {
        kit.enter(0, ProfileDocument.newborn(1), 1);
        kit.pack(0, "cutlass", Rarity.MAGIC, 1, "fleet");
        Sheet forged = kit.profile().newSheet();
        kit.profile().capture(0, forged);
        gear.backpack.clearRow(0);

        kit.game().send(0, kit.profile().entry(forged));

        assertEquals(1, kit.game().world.roster().refusedCommands(0));
        assertEquals(0, gear.backpack.count(0));
    }

    @Property(seed = "9", tries = 12)
    void noTradeDropStashDeathSwapOrDisconnectDuplicatesAnItem(@ForAll long seed) throws ProfileException {
        var party = new Party(seed);
        for (int step = 0; step < 700; step++) {
            party.act(party.random.nextInt(PILOTS));
            party.takeCensus();
        }

        assertEquals(Set.of("trade", "drop", "stash", "death", "swap", "refused copy", "disconnect"), party.seen);
    }

    /** Pilots who do anything at all, and who try to come back as older saves of anyone's characters. */
    private static final class Party {
        final Random random;
        final Set<String> seen = new TreeSet<>();
        private final Kit kit;
        private final Sandbox game;
        private final Gear gear;
        private final List<ProfileDocument> saves = new ArrayList<>();
        private final Map<Long, String> traits = new TreeMap<>();
        private final Map<Long, Integer> carriers = new TreeMap<>();
        private int visits;

        Party(long seed) throws ProfileException {
            random = new Random(seed);
            game = Sandbox.delve(Expedition.DESERTED, seed, PILOTS);
            kit = new Kit(game);
            gear = kit.gear();
            for (int pilot = 0; pilot < PILOTS; pilot++) {
                kit.enter(pilot, ProfileDocument.newborn(++visits), visits);
            }
        }

        void act(int pilot) throws ProfileException {
            int place = random.nextInt(4);
            new Hoard(game).standAt(random.nextInt(4) == 0 ? Station.HANGAR : Station.STASH, pilot);
            if (!game.pilots.isPresent(pilot)) {
                game.join(pilot);
            }
            switch (random.nextInt(14)) {
                case 0, 1 -> gear.drop(Rarity.MAGIC, game.pilots.x[pilot], game.pilots.y[pilot], Pilots.NOBODY);
                case 2, 3 -> note("drop", order(gear.drop, pilot, place));
                case 4 -> order(gear.equip, pilot, place);
                case 5 -> order(gear.unequip, pilot, random.nextInt(Outfit.SLOTS.size()));
                case 6 -> note("stash", order(gear.store, pilot, place));
                case 7 -> order(random.nextBoolean() ? gear.fetch : gear.salvage, pilot, place);
                case 8 -> kit.aids(pilot, random.nextBoolean(), random.nextBoolean());
                case 9 -> game.intent(pilot).press(gear.quickbar.press, place);
                case 10 -> swap(pilot);
                case 11 -> vanish(pilot);
                default -> game.tick(4);
            }
        }

        /** Fails if an id is in two places, or has come to mean another piece. */
        void takeCensus() {
            var ids = new TreeSet<Long>();
            Loot loot = kit.loot();
            for (Container in : List.of(loot.ground, loot.slots, loot.stash, gear.backpack, gear.outfit.worn)) {
                IntStream.range(0, in.capacity()).filter(in::holds).forEach(row -> {
                    assertTrue(ids.add(in.id[row]));
                    String piece = in.kind[row] + " " + in.rarity[row] + " " + in.rolls[row] + " " + in.affixes[0][row];
                    assertEquals(traits.computeIfAbsent(in.id[row], id -> piece), piece);
                    if (in instanceof Pack pack) {
                        int pilot = row / pack.places();
                        note("trade", carriers.computeIfAbsent(in.id[row], id -> pilot) != pilot);
                    }
                });
            }
        }

        private void swap(int pilot) throws ProfileException {
            if (kit.profile().isCharacter(pilot)) {
                saves.add(kit.saved(pilot));
            } else {
                kit.enter(pilot, ProfileDocument.newborn(++visits), visits);
            }
            if (!saves.isEmpty() && kit.profile().mayEnter(pilot)) {
                ProfileDocument save = saves.get(random.nextInt(saves.size()));
                var copy = new ProfileDocument(++visits, 0, false, save.parts(), List.of());
                seen.add(kit.enter(pilot, copy, visits) ? "swap" : "refused copy");
            }
        }

        private void vanish(int pilot) {
            if (random.nextInt(4) > 0) {
                game.leave(pilot);
                seen.add("disconnect");
                return;
            }
            Delve delve = game.world.delve().orElseThrow();
            delve.travel(0, 1);
            game.pilots.graceTicks[pilot] = 0;
            game.hurt(pilot, 100_000);
            note("death", game.pilots.hp[pilot] == 0);
            takeCensus();
            delve.travel(0, Portals.HOME);
        }

        private boolean order(ItemCommand type, int pilot, int place) {
            boolean isPossible = type.isPossible(pilot, place);
            kit.order(type, pilot, place);
            return isPossible;
        }

        private void note(String what, boolean happened) {
            if (happened) {
                seen.add(what);
            }
        }
    }
}
