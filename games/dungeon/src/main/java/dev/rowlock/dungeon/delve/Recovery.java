package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;

/** Gives living pilots their health back, slowly below and quickly in the hub. */
final class Recovery extends FixedTable implements Runnable {
    /** What makes one point of health, when each tick adds a whole second's worth in Q16.16. */
    private static final int POINT = Fixed.ONE * Ticks.PER_SECOND;

    private final int[] earned = integer("earned");
    private final DelveSpec.PartySpec spec;
    private final Stage stage;
    private final Pilots pilots;

    Recovery(Core core, DelveSpec.PartySpec spec) {
        super(core.rules.state(), "recovery", Pilots.SEATS);
        this.spec = spec;
        stage = core.stage;
        pilots = core.pilots;
    }

    @Override
    public void run() {
        int sharePerSecond = stage.isHub() ? spec.hubRecovery() : spec.floorRecovery();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot) && pilots.hp[pilot] < pilots.maxHp(pilot)) {
                long total = earned[pilot] + (long) sharePerSecond * pilots.maxHp(pilot);
                pilots.heal(pilot, (int) (total / POINT));
                earned[pilot] = (int) (total % POINT);
            }
        }
    }
}
