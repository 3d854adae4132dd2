package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.pilot.StatSource;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** Who is blocking. Every tick with the block up starts its rest again, so one that is held or mashed never reflects twice. */
public final class Blocks extends FixedTable implements StatSource {
    /** What is left of the moment in which it reflects. */
    public final int[] perfectTicks = integer("perfectTicks");
    /** How much longer it must stay down before raising it can reflect. */
    public final int[] restTicks = integer("restTicks");
    /** The numbers that all blocks share. */
    public final BlockSpec spec;

    final int[] reflectionsLeft = integer("reflectionsLeft");

    private final int[] raised = integer("raised");
    private final Pilots pilots;

    Blocks(State state, BlockSpec spec, Pilots pilots) {
        super(state, "blocks", Pilots.SEATS);
        this.spec = spec;
        this.pilots = pilots;
    }

    /** Whether a pilot's block is up. */
    public boolean isRaised(int pilot) {
        return raised[pilot] != 0;
    }

    @Override
    public long added(int pilot, Stat stat) {
        return 0;
    }

    @Override
    public int factor(int pilot, Stat stat) {
        if (!isRaised(pilot)) {
            return Fixed.ONE;
        } else if (stat == Stat.MOVE_SPEED) {
            return spec.speed();
        } else if (stat == Stat.FIRE_RATE) {
            return spec.fireRate();
        }
        return stat == Stat.DAMAGE_TAKEN ? spec.damageTaken() : Fixed.ONE;
    }

    /** Plays one tick of a pilot's block, with its button held or not. */
    void hold(int pilot, boolean isHeld) {
        boolean isUp = isHeld && Refusal.ofAction(pilots, pilot) == null;
        if (isUp && restTicks[pilot] == 0) {
            perfectTicks[pilot] = Ticks.of(spec.perfectSeconds());
            reflectionsLeft[pilot] = spec.maxReflected();
        } else {
            perfectTicks[pilot] = isUp ? Ticks.countDown(perfectTicks[pilot]) : 0;
        }
        restTicks[pilot] = isUp ? Ticks.of(spec.restSeconds()) : Ticks.countDown(restTicks[pilot]);
        if (isUp != isRaised(pilot)) {
            raised[pilot] = isUp ? 1 : 0;
            pilots.restat(pilot);
        }
    }
}
