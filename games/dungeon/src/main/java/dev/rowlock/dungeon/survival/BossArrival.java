package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/** Sends in the next boss when its time comes, whether or not the last one is dead. */
public final class BossArrival implements Runnable {
    private final SurvivalSpec.Bosses spec;
    private final Run run;
    private final Spawner spawner;
    private final Enemies enemies;
    private final GameEvents events;
    private final int[] kinds;

    /**
     * Looks the bosses up.
     *
     * @throws dev.rowlock.sim.content.ContentException if one of them does not exist
     */
    public BossArrival(SurvivalSpec.Bosses spec, Run run, Spawner spawner, Enemies enemies, GameEvents events) {
        this.spec = spec;
        this.run = run;
        this.spawner = spawner;
        this.enemies = enemies;
        this.events = events;
        kinds = new int[spec.order().size()];
        Arrays.setAll(
                kinds,
                i -> enemies.kinds.resolve(
                        SurvivalSpec.FILE,
                        "bosses.order[" + i + "]",
                        spec.order().get(i)));
    }

    @Override
    public void run() {
        int met = run.bossesMet.get();
        int due = run.ticks.get() / (spec.everySeconds() * Ticks.PER_SECOND);
        if (met == due || spawner.opponents() == 0) {
            return;
        }
        long seniority = Fixed.ONE + (long) spec.healthGainPerBoss() * met;
        int healthFactor = Spawner.compound(seniority, spawner.partyFactor(spec.healthPerExtraPilot()));
        int boss = spawner.spawn(kinds[met % kinds.length], healthFactor);
        if (boss != Table.NO_ROW) {
            enemies.boss[boss] = 1;
            run.bossesMet.add(1);
            events.bossArrived.emit(enemies.id[boss], enemies.x[boss], enemies.y[boss], enemies.kind[boss]);
        }
    }
}
