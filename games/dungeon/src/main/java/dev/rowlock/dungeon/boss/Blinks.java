package dev.rowlock.dungeon.boss;

import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.DenseTable;

/** The places where enemies are about to appear. Each is marked for as long as any other threat. */
public final class Blinks extends DenseTable {
    private static final int CAPACITY = 16;

    /** Where, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");
    /** The wait until it does. */
    public final int[] ticksLeft = integer("ticksLeft");

    /** An enemy, whose id is the source, vanished from the first place and appeared at the second. */
    public final EventType blinked;

    private final int[] enemyId = integer("enemyId");
    private final Enemies enemies;

    /** Declares the table and its event. */
    public Blinks(Rules rules, Enemies enemies) {
        super(rules.state(), "blinks", CAPACITY);
        this.enemies = enemies;
        blinked = GameEvents.located(rules, "enemyBlinked").fixed("toX").fixed("toY");
    }

    /** Has an enemy appear at a point after the warning, unless too many are about to already. */
    public void announce(int enemy, int toX, int toY) {
        int blink = add();
        if (blink != NO_ROW) {
            enemyId[blink] = enemies.id[enemy];
            x[blink] = toX;
            y[blink] = toY;
            ticksLeft[blink] = Warning.TICKS;
        }
    }

    /** Runs the warnings down by a tick, and moves those whose time has come. */
    public void countDown() {
        for (int blink = size() - 1; blink >= 0; blink--) {
            if (--ticksLeft[blink] <= 0) {
                arrive(enemies.rowOf(enemyId[blink]), x[blink], y[blink]);
                remove(blink);
            }
        }
    }

    private void arrive(int enemy, int toX, int toY) {
        if (enemy != NO_ROW && enemies.canAct(enemy)) {
            blinked.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], toX, toY);
            enemies.x[enemy] = toX;
            enemies.y[enemy] = toY;
            // It comes up to the ground, if that is higher, before anything else happens.
            enemies.z[enemy] = 0;
            enemies.cooldownTicks[enemy] = Math.max(enemies.cooldownTicks[enemy], Warning.TICKS);
        }
    }
}
