package dev.rowlock.dungeon.poison;

import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.state.Table;

/** Leaves a dose with each poisoned hit, and deals it out in pulses in the name of the pilot who fired. */
public record Poison(int seconds, Doses doses, Enemies enemies, Damage damage, GameEvents events) implements Runnable {
    private static final int PULSE_TICKS = Ticks.PER_SECOND / 2;

    /** Gives a living enemy a dose of a share of a hit, if that share is more than nothing. */
    public void dose(int pilot, int enemy, int hitDamage, int share) {
        int dose = share > 0 ? doses.add() : Table.NO_ROW;
        if (dose != Table.NO_ROW) {
            doses.enemyId[dose] = enemies.id[enemy];
            doses.pilot[dose] = pilot;
            doses.damageLeft[dose] = Scale.amount(hitDamage, share);
            doses.ticksLeft[dose] = seconds * Ticks.PER_SECOND;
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
