package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.space.Grid;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Table;
import java.util.function.IntPredicate;

/** Sweeps each shot against the walls and the enemies, and spends it on whichever comes first. */
public final class ShotFlight implements Runnable {
    private final Shots shots;
    private final Enemies enemies;
    private final Grid enemyGrid;
    private final TileMap map;
    private final Damage damage;
    private final GameEvents events;
    private final HitEffect[] effects;
    private final IntPredicate canHit = this::canHit;

    /** An argument to {@link #canHit}, set before each search. */
    @Derived
    private int sparedId;

    /** The grid must hold the enemies as they stand when this runs. Effects apply in the order given. */
    public ShotFlight(
            Shots shots,
            Enemies enemies,
            Grid enemyGrid,
            TileMap map,
            Damage damage,
            GameEvents events,
            HitEffect... effects) {
        this.shots = shots;
        this.enemies = enemies;
        this.enemyGrid = enemyGrid;
        this.map = map;
        this.damage = damage;
        this.events = events;
        this.effects = effects.clone();
    }

    @Override
    public void run() {
        // Counting down also leaves the shots that effects add for the next tick.
        for (int shot = shots.size() - 1; shot >= 0; shot--) {
            if (!survivesMove(shot)) {
                shots.remove(shot);
            }
        }
    }

    private boolean survivesMove(int shot) {
        int wallFraction = shots.wallFraction(shot, map);
        sparedId = shots.spared[shot];
        int enemy = enemyGrid.firstHit(
                shots.x[shot], shots.y[shot], shots.vx[shot], shots.vy[shot], shots.radius[shot], canHit);
        if (enemy != Table.NO_ROW && enemyGrid.hitFraction() < wallFraction) {
            shots.advance(shot, enemyGrid.hitFraction());
            strike(shot, enemy);
            return false;
        }
        return wallFraction == Sweep.MISS && shots.flyOn(shot);
    }

    private boolean canHit(int enemy) {
        return enemies.isAlive(enemy) && enemies.id[enemy] != sparedId;
    }

    private void strike(int shot, int enemy) {
        int pilot = shots.pilot[shot];
        events.hit.emit(shots.id[shot], shots.x[shot], shots.y[shot], pilot, enemies.id[enemy], shots.damage[shot]);
        damage.toEnemy(enemy, shots.damage[shot], pilot);
        for (HitEffect effect : effects) {
            effect.onHit(shot, enemy);
        }
    }
}
