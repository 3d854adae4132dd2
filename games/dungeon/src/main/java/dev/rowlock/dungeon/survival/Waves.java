package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.Arrays;

/** Sends in the current wave's enemies, at a rate that follows the size of the party. */
public final class Waves implements Runnable {
    private final SurvivalSpec spec;
    private final Run run;
    private final Spawner spawner;
    private final Enemies enemies;
    private final GameEvents events;
    private final RandomStream random;

    /** By wave, then by kind of enemy. */
    private final int[][] weights;

    /**
     * Declares the random stream for kinds.
     *
     * @throws dev.rowlock.sim.content.ContentException if a wave names an enemy that does not exist
     */
    public Waves(State state, SurvivalSpec spec, Run run, Spawner spawner, Enemies enemies, GameEvents events) {
        this.spec = spec;
        this.run = run;
        this.spawner = spawner;
        this.enemies = enemies;
        this.events = events;
        random = state.random("waves");
        weights = new int[spec.waves().size()][];
        Arrays.setAll(weights, this::weightsOf);
    }

    @Override
    public void run() {
        if (spawner.opponents() == 0) {
            return;
        }
        int number = 1 + run.ticks.get() / (spec.waveSeconds() * Ticks.PER_SECOND);
        if (number != run.wave.get()) {
            begin(number);
        }
        int wave = Math.min(number, weights.length) - 1;
        run.spawnCredit.add(Ticks.shareOf(enemiesPerSecond(wave)));
        for (; run.spawnCredit.get() >= Fixed.ONE; run.spawnCredit.add(-Fixed.ONE)) {
            if (enemies.size() < spec.maxEnemies()) {
                spawner.spawn(Lottery.draw(random, weights[wave]), run.healthFactor.get());
            }
        }
    }

    private void begin(int number) {
        if (number > 1) {
            run.healthFactor.set(Spawner.compound(run.healthFactor.get(), spec.healthGrowthPerWave()));
            run.damageFactor.set(Spawner.compound(run.damageFactor.get(), spec.damageGrowthPerWave()));
        }
        run.wave.set(number);
        events.wave.emit(number);
    }

    private int enemiesPerSecond(int wave) {
        int partyFactor = spawner.partyFactor(spec.spawnsPerExtraPilot());
        int rate = Fixed.mul(spec.waves().get(wave).enemiesPerSecond(), partyFactor);
        boolean bossLives = run.bossesMet.get() > run.bossesSlain.get();
        return bossLives ? Fixed.mul(rate, spec.bosses().waveShare()) : rate;
    }

    private int[] weightsOf(int wave) {
        int[] byKind = new int[enemies.kinds.size()];
        String place = "waves[" + wave + "].enemies";
        spec.waves().get(wave).enemies().forEach((id, weight) -> {
            byKind[enemies.kinds.resolve(SurvivalSpec.FILE, place, id)] = weight;
        });
        return byKind;
    }
}
