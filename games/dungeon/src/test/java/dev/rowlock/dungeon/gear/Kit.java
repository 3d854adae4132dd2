package dev.rowlock.dungeon.gear;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the gear that a test wants, and handles it as a pilot would. */
public record Kit(Sandbox game, Gear gear, Loot loot) {
    public Kit(Sandbox game) {
        this(game, game.world.campaign().orElseThrow().gear(), game.world.loot());
    }

    /** Pilots in the hub. */
    public static Kit inHub(int pilots) {
        return new Kit(Sandbox.delve(Expedition.DESERTED, 1, pilots));
    }

    /** Puts a piece with the best rolls in a pilot's first empty place, and returns that. */
    public int pack(int pilot, String kind, Rarity rarity, int level, String... affixes) {
        int place = 0;
        while (gear.backpack.holds(gear.backpack.row(pilot, place))) {
            place++;
        }
        int row = gear.backpack.row(pilot, place);
        loot.items.create(new Hoard(game).kind(kind), gear.backpack, row);
        grade(gear.backpack, row, rarity, level, affixes);
        return place;
    }

    public int pack(int pilot, String kind) {
        return pack(pilot, kind, Rarity.COMMON, 1);
    }

    /** Lays a piece some tiles to the right of the first pilot, and returns its row. */
    public int lay(String kind, Rarity rarity, int level, double tiles, String... affixes) {
        int row = new Hoard(game).lay(kind, Sandbox.tiles(game.pilots.x[0]) + tiles, Sandbox.tiles(game.pilots.y[0]));
        grade(loot.ground, row, rarity, level, affixes);
        return row;
    }

    public void fill(int pilot, String kind) {
        while (gear.backpack.hasRoom(pilot)) {
            pack(pilot, kind);
        }
    }

    public void order(ItemCommand type, int pilot, int place) {
        game.send(pilot, type.of(type.newCommand(), pilot, place));
    }

    public void wear(int pilot, String kind) {
        order(gear.equip, pilot, pack(pilot, kind));
    }

    public void aids(int pilot, boolean loots, boolean equips) {
        game.send(pilot, gear.aids.choose.of(gear.aids.choose.newCommand(), loots, equips));
    }

    /** The kinds that a pilot has in a pack, in order. */
    public List<String> kinds(Pack pack, int pilot) {
        return IntStream.range(0, pack.places())
                .mapToObj(place -> new Hoard(game).nameIn(pack, pack.row(pilot, place)))
                .filter(kind -> !kind.isEmpty())
                .toList();
    }

    /** The rows of the ground that hold gear. */
    public int[] lying() {
        return IntStream.range(0, loot.ground.capacity())
                .filter(row -> loot.ground.holds(row) && gear.pieces.isGear(loot.ground.kind[row]))
                .toArray();
    }

    public String inHand(int pilot) {
        Guns guns = game.world.arsenal().guns;
        return guns.armoury.weapons.ids().get(guns.weapon[guns.inHand(pilot)]);
    }

    public Profile profile() {
        return Sandbox.GAME.profile(game.world).orElseThrow();
    }

    /** Returns whether the match let the character in. */
    public boolean enter(int pilot, ProfileDocument character, int visit) throws ProfileException {
        int refused = game.world.roster().refusedCommands(pilot);
        game.send(pilot, profile().entry(profile().read(character, visit).sheet()));
        return game.world.roster().refusedCommands(pilot) == refused;
    }

    public ProfileDocument saved(int pilot) throws ProfileException {
        Sheet sheet = profile().newSheet();
        assertTrue(profile().capture(pilot, sheet));
        return ProfileDocument.newborn(sheet.characterId()).with(sheet);
    }

    private void grade(Container in, int row, Rarity rarity, int level, String... affixes) {
        in.rarity[row] = rarity.number();
        in.level[row] = level;
        in.rolls[row] = Forge.BEST_ROLLS;
        for (int i = 0; i < affixes.length; i++) {
            in.affixes[i][row] = loot.items.affixLabels.indexOf(affixes[i]);
        }
    }
}
