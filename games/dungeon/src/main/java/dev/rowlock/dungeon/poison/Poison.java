package dev.rowlock.dungeon.poison;

import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.HitEffect;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.WeaponSpec;
import dev.rowlock.sim.state.Table;

/** Leaves a dose with each poisoned hit, and deals it out in pulses in the name of the pilot who fired. */
public record Poison(
        WeaponSpec weapon, Doses doses, Shots shots, Pilots pilots, Enemies enemies, Damage damage, GameEvents events)
        implements HitEffect, Runnable {
    private static final int PULSE_TICKS = Ticks.PER_SECOND / 2;

    @Override
    public void onHit(int shot, int enemy) {
        int strength = pilots.stats.get(shots.pilot[shot], Stat.POISON);
        int dose = strength > 0 && enemies.isAlive(enemy) ? doses.add() : Table.NO_ROW;
        if (dose != Table.NO_ROW) {
            doses.enemyId[dose] = enemies.id[enemy];
            doses.pilot[dose] = shots.pilot[shot];
            doses.damageLeft[dose] = Scale.amount(shots.damage[shot], strength);
            doses.ticksLeft[dose] = weapon.poisonSeconds() * Ticks.PER_SECOND;
        }
    }

    @Override
    public void run() {
        for (int dose = doses.size() - 1; dose >= 0; dose--) {
            if (--doses.ticksLeft[dose] % PULSE_TICKS == 0 && !survivesPulse(dose)) {
                doses.remove(dose);
            }
        }
    }

    private boolean survivesPulse(int dose) {
        int enemy = enemies.rowOf(doses.enemyId[dose]);
        if (enemy == Table.NO_ROW || !enemies.isAlive(enemy)) {
            return false;
        }
        int laterPulses = doses.ticksLeft[dose] / PULSE_TICKS;
        int amount = doses.damageLeft[dose] / (laterPulses + 1);
        int pilot = doses.pilot[dose];
        doses.damageLeft[dose] -= amount;
        events.poison.emit(doses.id[dose], enemies.x[enemy], enemies.y[enemy], pilot, enemies.id[enemy], amount);
        damage.toEnemy(enemy, amount, pilot);
        return laterPulses > 0;
    }
}
