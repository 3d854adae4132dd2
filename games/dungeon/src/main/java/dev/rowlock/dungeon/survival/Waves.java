package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Factors;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import java.util.Arrays;

/** Sends in the current wave's enemies, at a rate that follows the size of the party. */
final class Waves implements Runnable {
    private final SurvivalSpec spec;
    private final Stage stage;
    private final Controls controls;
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
    Waves(Core core, SurvivalSpec spec, Run run, Spawner spawner) {
        this.spec = spec;
        this.run = run;
        this.spawner = spawner;
        stage = core.stage;
        controls = core.controls;
        enemies = core.enemies;
        events = core.events;
        random = core.rules.state().random("waves");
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
        if (!hasBegun()) {
            return;
        }
        int wave = Math.min(number, weights.length) - 1;
        run.spawnCredit.add(Ticks.shareOf(enemiesPerSecond(wave)));
        for (; run.spawnCredit.get() >= Fixed.ONE; run.spawnCredit.add(-Fixed.ONE)) {
            if (enemies.size() < spec.maxEnemies()) {
                spawner.spawn(Lottery.draw(random, weights[wave]));
            }
        }
    }

    /** No enemy comes while the party is still in the menus, choosing hulls and weapons. */
    private boolean hasBegun() {
        for (int pilot = 0; run.stirred.get() == 0 && pilot < Pilots.SEATS; pilot++) {
            if (controls.moveX.get(pilot) != 0 || controls.moveY.get(pilot) != 0 || controls.fire.isHeld(pilot)) {
                run.stirred.set(1);
            }
        }
        return run.stirred.get() != 0 || run.ticks.get() >= spec.warmUpSeconds() * Ticks.PER_SECOND;
    }

    private void begin(int number) {
        if (number > 1) {
            stage.healthFactor.set(Factors.compound(stage.healthFactor.get(), spec.healthGrowthPerWave()));
            stage.damageFactor.set(Factors.compound(stage.damageFactor.get(), spec.damageGrowthPerWave()));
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
            byKind[spawner.resolve(place, id)] = weight;
        });
        return byKind;
    }
}
