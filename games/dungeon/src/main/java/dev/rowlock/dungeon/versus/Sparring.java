package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.Table;

/** Sends in ghosts for a pilot who is alone to practise on. Like any raised enemy, they give no experience or loot. */
final class Sparring implements Runnable {
    private final Core core;
    private final Foes foes;
    private final VersusSpec.Sparring spec;
    private final Round round;
    private final Grounds grounds;
    private final int[] kinds;

    /**
     * Looks the enemies up.
     *
     * @throws dev.rowlock.sim.content.ContentException if one of them does not exist
     */
    Sparring(Core core, Foes foes, VersusSpec.Sparring spec, Round round, Grounds grounds) {
        this.core = core;
        this.foes = foes;
        this.spec = spec;
        this.round = round;
        this.grounds = grounds;
        kinds = spec.enemies().stream()
                .mapToInt(id -> core.enemies.kinds.resolve(VersusSpec.FILE, "sparring.enemies", id))
                .toArray();
    }

    @Override
    public void run() {
        int period = Ticks.of(spec.everySeconds());
        if (round.period() == Round.Period.PRACTICE
                && round.periodTicks.get() % period == period - 1
                && core.enemies.size() < spec.atOnce()
                && core.pilots.livingCount() > 0) {
            sendIn(round.periodTicks.get() / period);
        }
    }

    private void sendIn(int turn) {
        Point point = grounds.safestSpawn(Pilots.NOBODY, turn);
        int enemy = foes.spawn(kinds[turn % kinds.length], point.x(), point.y());
        if (enemy != Table.NO_ROW) {
            core.enemies.rises[enemy] = 1;
        }
    }
}
