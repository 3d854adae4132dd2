package dev.rowlock.dungeon.hub;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.Table;

/** Adds up what the hub's dummy takes in a bout, which ends when it has been left alone for three seconds. */
public final class Dummy extends Globals {
    private static final int BOUT_GAP_TICKS = 3 * Ticks.PER_SECOND;

    /** The damage of the current bout, or of the last. */
    public final Global damage = integer("damage");

    private final Global id = integer("id");
    private final Global boutTicks = integer("boutTicks"), gapTicks = integer("gapTicks");
    private final Enemies enemies;

    Dummy(Core core) {
        super(core.rules.state(), "dummy");
        enemies = core.enemies;
        core.damage.guardEnemies(this::tally);
        core.stage.onLeave(this::forget);
        core.schedule.add(Phase.TIDY, "dummy", () -> gapTicks.set(Ticks.countDown(gapTicks.get())));
    }

    /** Its row among the enemies, or {@link Table#NO_ROW} outside the hub. */
    public int enemy() {
        return id.get() == 0 ? Table.NO_ROW : enemies.rowOf(id.get());
    }

    /** The bout's damage in a second, from its first hit to its last, taken as no less than one second. */
    public int damagePerSecond() {
        return (int) ((long) damage.get() * Ticks.PER_SECOND / Math.max(boutTicks.get(), Ticks.PER_SECOND));
    }

    void watch(int enemy) {
        id.set(enemies.id[enemy]);
    }

    private void forget() {
        id.set(0);
        damage.set(0);
        gapTicks.set(0);
    }

    private int tally(int enemy, int amount, int fromX, int fromY) {
        if (enemies.id[enemy] == id.get()) {
            boolean isNewBout = gapTicks.get() == 0;
            damage.set((int) Math.min((long) amount + (isNewBout ? 0 : damage.get()), Integer.MAX_VALUE));
            boutTicks.set(isNewBout ? 0 : boutTicks.get() + BOUT_GAP_TICKS - gapTicks.get());
            gapTicks.set(BOUT_GAP_TICKS);
        }
        return amount;
    }
}
