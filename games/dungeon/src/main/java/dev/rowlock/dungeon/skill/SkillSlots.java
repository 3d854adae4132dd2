package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import java.util.List;

/** A row for each skill slot of each seat: its cooldown, and the skill in progress there. */
public final class SkillSlots extends FixedTable {
    /** The slot for a skill that gear grants, after those of the class. */
    public static final int GRANTED = ClassSpec.SKILLS;
    /** How many a pilot has. */
    public static final int PER_PILOT = GRANTED + 1;

    /** The wait for the next use. It belongs to the slot, so changing what is there does not end it. */
    public final int[] cooldownTicks = integer("cooldownTicks");
    /** The skill last used from the slot. */
    public final int[] skill;
    /** The pulses that are still to come, and the wait for the next. */
    public final int[] pulsesLeft = integer("pulsesLeft"), waitTicks = integer("waitTicks");
    /** The centre of the skill's area. */
    public final int[] x = fixed("x"), y = fixed("y"), z = fixed("z");

    SkillSlots(State state, List<String> skillIds) {
        super(state, "skillSlots", Pilots.SEATS * PER_PILOT);
        skill = enumerated("skill", skillIds);
    }

    /** The row for one of a pilot's slots. */
    public static int row(int pilot, int slot) {
        return pilot * PER_PILOT + slot;
    }

    /** Whose a row is. */
    public static int pilotOf(int row) {
        return row / PER_PILOT;
    }

    void place(int row, int atX, int atY, int atZ) {
        x[row] = atX;
        y[row] = atY;
        z[row] = atZ;
    }

    void reset(int pilot) {
        for (int slot = 0; slot < PER_PILOT; slot++) {
            clearRow(row(pilot, slot));
        }
    }

    void endAll() {
        Arrays.fill(pulsesLeft, 0);
    }
}
