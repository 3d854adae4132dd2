package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;

/** The one way that anything loses health, so that every cause of a death has the same consequences. */
public final class Damage {
    private final Pilots pilots;
    private final Enemies enemies;
    private final Kills kills;
    private final GameEvents events;
    private final List<Guard> enemyGuards = new ArrayList<>();
    private final List<Guard> rivalGuards = new ArrayList<>();
    private final List<HitListener> woundListeners = new ArrayList<>();

    /** Works on the given tables. */
    public Damage(Pilots pilots, Enemies enemies, Kills kills, GameEvents events) {
        this.pilots = pilots;
        this.enemies = enemies;
        this.kills = kills;
        this.events = events;
    }

    /** Puts every blow to an enemy past a guard, after its armour. */
    public void guardEnemies(Guard guard) {
        enemyGuards.add(guard);
    }

    /** Puts every blow from one pilot to another past a guard. Enemies' guards have no say in those. */
    public void guardRivals(Guard guard) {
        rivalGuards.add(guard);
    }

    /** Tells a listener of all the health that enemies lose, by any means, which is never more than they had. */
    public void onWound(HitListener listener) {
        woundListeners.add(listener);
    }

    /** Hurts a living enemy from a pilot's direction, credits them if that kills it, and returns what got through. */
    public int toEnemy(int enemy, int amount, int pilot) {
        if (enemies.pilotOf(enemy) != Pilots.NOBODY) {
            return toRival(enemy, amount, pilot);
        }
        int dealt = amount - (int) (((long) amount * enemies.armour[enemy]) >> Fixed.FRACTION_BITS);
        for (int i = 0; i < enemyGuards.size(); i++) {
            dealt = enemyGuards.get(i).soften(enemy, dealt, pilots.x[pilot], pilots.y[pilot]);
        }

        wound(enemy, Math.min(dealt, enemies.hp[enemy]), pilot);
        return dealt;
    }

    /** A stand-in passes a blow on to its pilot, and loses what they do. */
    private int toRival(int standIn, int amount, int pilot) {
        int rival = enemies.pilotOf(standIn);
        if (rival == pilot || !reaches(rival)) {
            return 0;
        }
        int dealt = amount;
        for (int i = 0; i < rivalGuards.size(); i++) {
            dealt = rivalGuards.get(i).soften(rival, dealt, pilots.x[pilot], pilots.y[pilot]);
        }
        enemies.hp[standIn] = pilots.hp[rival];
        toPilot(rival, dealt);
        int taken = enemies.hp[standIn] - pilots.hp[rival];
        wound(standIn, taken, pilot);
        return taken;
    }

    /** Kills a living enemy in a pilot's name, whatever guards it, unless nothing can hurt it. */
    public void slay(int enemy, int pilot) {
        if (enemies.armour[enemy] < Fixed.ONE) {
            wound(enemy, enemies.hp[enemy], pilot);
        }
    }

    private void wound(int enemy, int taken, int pilot) {
        enemies.hp[enemy] -= taken;
        if (!enemies.isAlive(enemy)) {
            int kill = kills.add();
            kills.enemy[kill] = enemy;
            kills.pilot[kill] = pilot;
            pilots.kills[pilot]++;
            if (enemies.pilotOf(enemy) == Pilots.NOBODY) {
                events.kill.emit(
                        enemies.id[enemy],
                        enemies.x[enemy],
                        enemies.y[enemy],
                        pilot,
                        enemies.kind[enemy],
                        enemies.z[enemy]);
            }
        }
        for (int i = 0; i < woundListeners.size(); i++) {
            woundListeners.get(i).onHit(pilot, enemy, taken);
        }
    }

    /** Whether a pilot can be hurt: alive, and out of grace. */
    public boolean reaches(int pilot) {
        return pilots.graceTicks[pilot] == 0 && pilots.isAlive(pilot);
    }

    /** Hurts a pilot that damage {@link #reaches}, by as much of an amount as their stats let through. */
    public void toPilot(int pilot, int amount) {
        long taken = ((long) amount * pilots.stats.get(pilot, Stat.DAMAGE_TAKEN) + Fixed.HALF) >> Fixed.FRACTION_BITS;
        pilots.hp[pilot] = (int) Math.max(pilots.hp[pilot] - taken, 0);
        if (pilots.hp[pilot] == 0) {
            events.down.emit(pilot, pilots.x[pilot], pilots.y[pilot]);
        }
    }
}
