package dev.rowlock.dungeon.role;

import dev.rowlock.dungeon.enemy.Breed;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** The dead that a summoner could raise. Bosses, summoners and splitters leave none. */
public final class Corpses extends DenseTable {
    /** How many times one enemy can be raised. */
    private static final int MAX_RISES = 10;

    private static final int CAPACITY = 128;
    private static final int LASTING_TICKS = 12 * Ticks.PER_SECOND;

    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");
    /** Where it lies, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");
    /** The tick from which it is too far gone to raise. */
    public final int[] goneTick = integer("goneTick");
    /** The kind of enemy that it was. */
    public final int[] kind;

    final int[] rises = integer("rises");
    private final Enemies enemies;

    Corpses(State state, Enemies enemies) {
        super(state, "corpses", CAPACITY);
        this.enemies = enemies;
        kind = enumerated("kind", enemies.kinds.ids());
    }

    void leave(int enemy, int tick) {
        Breed breed = enemies.breed(enemy);
        boolean isBoss = enemies.boss[enemy] != 0 || breed.boss != null;
        boolean leavesNone = isBoss || breed.role instanceof Role.Summoner || enemies.rises[enemy] >= MAX_RISES;
        int corpse = leavesNone || size() == CAPACITY ? NO_ROW : add();
        if (corpse != NO_ROW) {
            x[corpse] = enemies.x[enemy];
            y[corpse] = enemies.y[enemy];
            kind[corpse] = enemies.kind[enemy];
            rises[corpse] = enemies.rises[enemy];
            goneTick[corpse] = tick + LASTING_TICKS;
        }
    }

    void rot(int tick) {
        for (int corpse = size() - 1; corpse >= 0; corpse--) {
            if (tick >= goneTick[corpse]) {
                remove(corpse);
            }
        }
    }
}
