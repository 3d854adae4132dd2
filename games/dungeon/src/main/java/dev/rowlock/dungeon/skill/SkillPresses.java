package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.event.EventType;
import org.jspecify.annotations.Nullable;

/** Answers each pilot's presses for a skill or the flask. One that is refused costs nothing. */
record SkillPresses(
        Pilots pilots, SkillControls controls, Casting casting, Flasks flasks, SkillEvents events, Tallies tallies)
        implements Runnable {
    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (controls.use.wasPressed(pilot)) {
                use(pilot, controls.use.argument(pilot));
            }
            if (controls.drink.wasPressed(pilot)) {
                drink(pilot);
            }
            if (pilots.isPresent(pilot) || pilots.isOnStage(pilot)) {
                casting.passTime(pilot);
                flasks.passTime(pilot);
            }
        }
    }

    private void use(int pilot, int slot) {
        if (allows(pilot, casting.refusal(pilot, slot), events.skillRefused)) {
            casting.start(pilot, slot);
        }
    }

    private void drink(int pilot) {
        if (allows(pilot, flasks.refusal(pilot), events.flaskRefused)) {
            flasks.drink(pilot);
            events.drank.emit(pilot, pilots.x[pilot], pilots.y[pilot]);
        }
    }

    private boolean allows(int pilot, @Nullable Refusal refusal, EventType refused) {
        if (refusal != null) {
            tallies.add(pilot, Count.REFUSALS, 1);
            refused.emit(pilot, refusal.number());
        }
        return refusal == null;
    }
}
