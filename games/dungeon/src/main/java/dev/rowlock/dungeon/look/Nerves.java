package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.look.Feel.Cue;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.scene.View;

/** What a pilot hears and feels of things that last and so have no event: low health, a ready dash, a boss winding up. */
final class Nerves {
    private static final float LOW_HEALTH = 0.3f;
    private static final float LOW_HEALTH_VIGNETTE = 0.3f;

    private final World world;
    private final Pilots pilots;
    private final Senses senses;
    private final EnemyFigures figures;
    private final int[] lastBeat = new int[Pilots.SEATS];
    private final boolean[] wasDashCooling = new boolean[Pilots.SEATS];
    private final boolean[] wasBossWindingUp = new boolean[Pilots.SEATS];

    Nerves(World world, Senses senses, EnemyFigures figures) {
        this.world = world;
        this.senses = senses;
        this.figures = figures;
        pilots = world.pilots();
    }

    static boolean isLow(Pilots pilots, int pilot) {
        return pilots.hp[pilot] < LOW_HEALTH * pilots.maxHp(pilot);
    }

    void feel(View view) {
        if (pilots.isAlive(view.pilot())) {
            feelHeart(view);
            feelDash(view);
            feelBoss(view);
        }
    }

    private void feelHeart(View view) {
        if (!isLow(pilots, view.pilot())) {
            return;
        }
        view.redden(LOW_HEALTH_VIGNETTE);
        int beat = world.run().ticks.get() / Ticks.PER_SECOND;
        if (beat != lastBeat[view.pilot()]) {
            lastBeat[view.pilot()] = beat;
            senses.sound(Cue.HEARTBEAT).play();
            view.motors().play(senses.rumbles.heartbeat());
        }
    }

    private void feelDash(View view) {
        boolean isCooling = pilots.dashCooldownTicks[view.pilot()] > 0;
        if (wasDashCooling[view.pilot()] && !isCooling) {
            senses.sound(Cue.DASH_READY).play();
            view.motors().play(senses.rumbles.dashReady());
        }
        wasDashCooling[view.pilot()] = isCooling;
    }

    private void feelBoss(View view) {
        Enemies enemies = world.enemies();
        boolean isWindingUp = false;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            isWindingUp |= enemies.boss[enemy] != 0 && figures.windUp(enemy) > 0;
        }
        if (isWindingUp && !wasBossWindingUp[view.pilot()]) {
            senses.sound(Cue.BOSS_WIND_UP).play();
            view.motors().play(senses.rumbles.bossWindUp());
        }
        wasBossWindingUp[view.pilot()] = isWindingUp;
    }
}
