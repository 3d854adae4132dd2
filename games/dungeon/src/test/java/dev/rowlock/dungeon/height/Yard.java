package dev.rowlock.dungeon.height;

import static dev.rowlock.dungeon.Sandbox.tiles;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;

/** One pilot at (10, 10) in a bare arena, for a test to build height round. */
final class Yard {
    final Sandbox game;
    final Pilots pilots;
    final Enemies enemies;
    final Land land;
    final Height height;

    Yard() {
        this(Sandbox.QUIET);
    }

    Yard(Content content) {
        game = new Sandbox(content, 1);
        pilots = game.pilots;
        enemies = game.enemies;
        land = game.world.stage().land;
        height = game.world.height();
    }

    double x() {
        return tiles(pilots.x[0]);
    }

    double z() {
        return tiles(pilots.z[0]);
    }

    boolean stands() {
        return height.footing.isStanding(0);
    }

    void walkEast(int ticks) {
        game.intent(0).set(game.world.controls().moveX, Fixed.ONE);
        game.tick(ticks);
    }

    /** Presses the key, in one tick. */
    void jump() {
        game.intent(0).press(height.jump);
        game.tick(1);
    }

    /** Plays until the pilot stands, and returns the highest that they were. */
    double peak() {
        double peak = z();
        while (!stands()) {
            game.tick(1);
            peak = Math.max(peak, z());
        }
        return peak;
    }
}
