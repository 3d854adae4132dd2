package dev.rowlock.dungeon.gear;

import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.ProfileLayout;

/** Saves the quickbar's keys by place, since a character may name an item's id only once. The packs must load first. */
record SavedQuickbar(Quickbar quickbar) implements Cells {
    void declareIn(ProfileLayout layout) {
        layout.slots("quickbar").number("place", this, Quickbar.NONE, quickbar.places() - 1);
    }

    @Override
    public int capacity() {
        return Quickbar.KEYS;
    }

    @Override
    public long get(int pilot, int key) {
        return quickbar.placeOf(pilot, key);
    }

    @Override
    public void put(int pilot, int key, long place) {
        quickbar.point(pilot, key, (int) place);
    }
}
