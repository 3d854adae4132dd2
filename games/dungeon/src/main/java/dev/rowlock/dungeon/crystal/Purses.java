package dev.rowlock.dungeon.crystal;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.ArmourySpec;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** The crystals that each pilot has in this run, and the weapon levels that they bring. */
final class Purses extends FixedTable {
    final int[] crystals = integer("crystals");

    private final Guns guns;
    private final ArmourySpec.Crystals spec;
    private final EventType levelled;
    private final EventType evolved;

    Purses(State state, Guns guns, EventType levelled, EventType evolved) {
        super(state, "purses", Pilots.SEATS);
        this.guns = guns;
        this.levelled = levelled;
        this.evolved = evolved;
        spec = guns.armoury.spec.crystals();
    }

    void enrich(int pilot, int worth) {
        int lastThreshold = spec.thresholds().get(spec.thresholds().size() - 1);
        crystals[pilot] = Math.min(crystals[pilot] + worth, lastThreshold);
        int levels = spec.levelsAt(crystals[pilot]);
        if (levels == guns.levels[guns.inHand(pilot)]) {
            return;
        }
        for (int slot = 0; slot < Guns.SLOTS; slot++) {
            guns.levels[Guns.of(pilot, slot)] = levels;
            guns.refill(Guns.of(pilot, slot));
        }
        if (guns.isEvolved(guns.inHand(pilot))) {
            evolved.emit(pilot);
        } else {
            levelled.emit(pilot, levels + 1);
        }
    }
}
