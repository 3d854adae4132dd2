package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Grips;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.state.FixedTable;
import java.util.Arrays;

/** Four keys for each pilot. A key points at a weapon by its id, and so follows it between backpack and hand. */
public final class Quickbar extends FixedTable {
    /** How many each pilot has. */
    public static final int KEYS = 4;
    /** In place of a key or a place. */
    public static final int NONE = -1;

    /** Equips the weapon of a key, and takes it in hand. */
    public final Press press;

    private final long[] item = bits("item");
    private final Pack backpack;
    private final Outfit outfit;
    private final Pieces pieces;
    private final Grips grips;

    Quickbar(Core core, Pack backpack, Outfit outfit, Pieces pieces, Grips grips) {
        super(core.rules.state(), "quickbar", Pilots.SEATS * KEYS);
        this.backpack = backpack;
        this.outfit = outfit;
        this.pieces = pieces;
        this.grips = grips;
        press = core.rules.input().press("quickbar", KEYS);
        core.enrolment.onEnrol(pilot -> Arrays.fill(item, pilot * KEYS, (pilot + 1) * KEYS, 0));
    }

    /** How many places a key can point at: those of the backpack, and then the two of worn weapons. */
    public int places() {
        return backpack.places() + Guns.SLOTS;
    }

    /** The pack that has one of those places. */
    public Pack packAt(int place) {
        return place < backpack.places() ? backpack : outfit.worn;
    }

    /** Its row there. */
    public int rowAt(int pilot, int place) {
        return packAt(place).row(pilot, place % backpack.places());
    }

    /** Whether one of those places holds a weapon. */
    public boolean isWeaponAt(int pilot, int place) {
        Pack pack = packAt(place);
        int row = rowAt(pilot, place);
        return pack.holds(row) && pieces.weapon(pack.kind[row]) != Armoury.NONE;
    }

    /** Where a key's weapon is, or {@link #NONE} if it has none or the pilot no longer carries it. */
    public int placeOf(int pilot, int key) {
        long id = item[pilot * KEYS + key];
        int wornAt = outfit.worn.placeOf(pilot, id);
        return wornAt >= 0 && wornAt < Guns.SLOTS ? backpack.places() + wornAt : backpack.placeOf(pilot, id);
    }

    /** The key that points at an item, or {@link #NONE}. */
    public int keyOf(int pilot, long itemId) {
        for (int key = 0; key < KEYS; key++) {
            if (itemId != 0 && item[pilot * KEYS + key] == itemId) {
                return key;
            }
        }
        return NONE;
    }

    /** Points a key, and no other, at the weapon in a place. At anything else, it points at nothing. */
    void point(int pilot, int key, int place) {
        long id = place != NONE && isWeaponAt(pilot, place) ? packAt(place).id[rowAt(pilot, place)] : 0;
        int former = keyOf(pilot, id);
        if (former != NONE) {
            item[pilot * KEYS + former] = 0;
        }
        item[pilot * KEYS + key] = id;
    }

    /** Points the first idle key at what has just come into a place, if that is a weapon. */
    void offer(int pilot, int place) {
        long id = packAt(place).id[rowAt(pilot, place)];
        for (int key = 0; key < KEYS && isWeaponAt(pilot, place) && keyOf(pilot, id) == NONE; key++) {
            if (placeOf(pilot, key) == NONE) {
                point(pilot, key, place);
            }
        }
    }

    void servePresses() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            int place = press.wasPressed(pilot) && outfit.isAble(pilot) ? placeOf(pilot, press.argument(pilot)) : NONE;
            if (place != NONE) {
                boolean isWorn = place >= backpack.places();
                int slot = isWorn ? place - backpack.places() : outfit.wear(pilot, backpack, rowAt(pilot, place));
                if (slot != grips.slot[pilot]) {
                    grips.draw(pilot, slot);
                }
            }
        }
    }
}
