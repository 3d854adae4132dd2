package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Factors;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;

/** Sends in the next boss when its time comes, whether or not the last one is dead. */
final class BossArrival implements Runnable {
    private final SurvivalSpec.Bosses spec;
    private final Run run;
    private final Spawner spawner;
    private final Enemies enemies;
    private final GameEvents events;
    private final int[] kinds;

    /**
     * Looks the bosses up.
     *
     * @throws dev.rowlock.sim.content.ContentException if one of them does not exist or cannot be killed
     */
    BossArrival(SurvivalSpec.Bosses spec, Run run, Spawner spawner, Enemies enemies, GameEvents events) {
        this.spec = spec;
        this.run = run;
        this.spawner = spawner;
        this.enemies = enemies;
        this.events = events;
        kinds = new int[spec.order().size()];
        Arrays.setAll(
                kinds,
                i -> spawner.resolve("bosses.order[" + i + "]", spec.order().get(i)));
    }

    @Override
    public void run() {
        int met = run.bossesMet.get();
        int period = spec.everySeconds() * Ticks.PER_SECOND;
        if (run.ticks.get() / period == run.lastBossTick.get() / period || spawner.opponents() == 0) {
            return;
        }
        int seniority = Factors.rising(spec.healthGainPerBoss(), met);
        int healthFactor = Factors.compound(seniority, spawner.partyFactor(spec.healthPerExtraPilot()));
        int boss = spawner.spawnBoss(kinds[met % kinds.length], healthFactor);
        if (boss != Table.NO_ROW) {
            run.bossesMet.add(1);
            run.lastBossTick.set(run.ticks.get());
            events.bossArrived.emit(enemies.id[boss], enemies.x[boss], enemies.y[boss], enemies.kind[boss]);
        }
    }
}
