package dev.rowlock.dungeon.look.pilot;

import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.scene.View;

/** What a pilot hears and feels of things that last and so have no event: low health and a ready dash. */
final class Nerves {
    private static final float LOW_HEALTH = 0.3f;
    private static final float LOW_HEALTH_VIGNETTE = 0.3f;

    private final World world;
    private final Pilots pilots;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles;
    private final int[] lastBeat = new int[Pilots.SEATS];
    private final boolean[] wasDashCooling = new boolean[Pilots.SEATS];

    Nerves(World world, Sounds<Cue> sounds, Rumbles rumbles) {
        this.world = world;
        this.sounds = sounds;
        this.rumbles = rumbles;
        pilots = world.pilots();
    }

    static boolean isLow(Pilots pilots, int pilot) {
        return pilots.hp[pilot] < LOW_HEALTH * pilots.maxHp(pilot);
    }

    void feel(View view) {
        if (pilots.isAlive(view.pilot())) {
            feelHeart(view);
            feelDash(view);
        }
    }

    private void feelHeart(View view) {
        if (!isLow(pilots, view.pilot())) {
            return;
        }
        view.redden(LOW_HEALTH_VIGNETTE);
        int beat = world.tick() / Ticks.PER_SECOND;
        if (beat != lastBeat[view.pilot()]) {
            lastBeat[view.pilot()] = beat;
            sounds.of(Cue.HEARTBEAT).play();
            view.motors().play(rumbles.heartbeat());
        }
    }

    private void feelDash(View view) {
        boolean isCooling = pilots.dashCooldownTicks[view.pilot()] > 0;
        if (wasDashCooling[view.pilot()] && !isCooling) {
            sounds.of(Cue.DASH_READY).play();
            view.motors().play(rumbles.dashReady());
        }
        wasDashCooling[view.pilot()] = isCooling;
    }
}
