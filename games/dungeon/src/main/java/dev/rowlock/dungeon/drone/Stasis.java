package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;

/** Webs slow an enemy more and more, until it freezes. Once it thaws it cannot freeze again for a while. */
record Stasis(Spec spec, Enemies enemies, Pilots pilots, EventType froze) {
    /** Webs an enemy that a pilot has hit, if the pilot's stats say so. */
    void onHit(int pilot, int enemy) {
        int strength = pilots.stats.get(pilot, Stat.STASIS);
        if (strength > 0 && enemies.isAlive(enemy)) {
            web(enemy, Fixed.mul(strength, spec.perHit()));
        }
    }

    void web(int enemy, int amount) {
        if (isFrozen(enemy)) {
            return;
        }
        int share = shareFor(enemy);
        int most = enemies.stasisTicks[enemy] > 0 ? Fixed.mul(spec.resistedSlowness(), share) : Fixed.ONE;
        enemies.slowness[enemy] = Math.min(enemies.slowness[enemy] + Fixed.mul(amount, share), most);
        if (isFrozen(enemy)) {
            enemies.stasisTicks[enemy] = Math.max(Ticks.of(Fixed.mul(spec.freezeSeconds(), share)), 1);
            froze.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy]);
        }
    }

    void wearOff() {
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if ((enemies.slowness[enemy] | enemies.stasisTicks[enemy]) != 0) {
                wearOff(enemy);
            }
        }
    }

    private void wearOff(int enemy) {
        enemies.stasisTicks[enemy] = Ticks.countDown(enemies.stasisTicks[enemy]);
        if (!isFrozen(enemy)) {
            int fade = Fixed.mul(Ticks.shareOf(spec.fadePerSecond()), shareFor(enemy));
            enemies.slowness[enemy] = Math.max(enemies.slowness[enemy] - fade, 0);
        } else if (enemies.stasisTicks[enemy] == 0) {
            enemies.slowness[enemy] = Fixed.mul(spec.resistedSlowness(), shareFor(enemy));
            enemies.stasisTicks[enemy] = Ticks.of(spec.resistSeconds());
        }
    }

    private boolean isFrozen(int enemy) {
        return enemies.slowness[enemy] >= Fixed.ONE;
    }

    private int shareFor(int enemy) {
        return enemies.boss[enemy] == 0 ? Fixed.ONE : spec.bossShare();
    }

    /**
     * Slowness runs from 0 to 1, at which an enemy freezes.
     *
     * @param perHit the slowness that a hit adds for each point of the pilot's stasis stat
     * @param resistSeconds for how long after a thaw an enemy cannot freeze
     * @param resistedSlowness the most that it can be slowed meanwhile
     * @param bossShare scales, for a boss, each web, its fading, the length of a freeze and the resisted slowness
     */
    record Spec(
            @FixedPoint @Range(min = "0", max = "1") int perHit,
            @FixedPoint @Range(min = "0.05", max = "10") int fadePerSecond,
            @FixedPoint @Range(min = "0.1", max = "10") int freezeSeconds,
            @FixedPoint @Range(min = "1", max = "60") int resistSeconds,
            @FixedPoint @Range(min = "0", max = "0.9") int resistedSlowness,
            @FixedPoint @Range(min = "0.05", max = "1") int bossShare) {}
}
