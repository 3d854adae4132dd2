package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** Every enemy. One that is killed keeps its row, with no health, until the end of the tick. */
public final class Enemies extends DenseTable {
    private static final int CAPACITY = 512;

    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");

    /** The centre and size of the body, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y"), radius = fixed("radius");

    /** The intended move in each tick, before walls and crowding. */
    public final int[] vx = fixed("vx"), vy = fixed("vy");

    /** Health now and at birth. */
    public final int[] hp = integer("hp"), maxHp = integer("maxHp");

    /** A factor on the damage of its bullets. */
    public final int[] power = fixed("power");

    /** 1 for a boss, else 0. */
    public final int[] boss = integer("boss");

    /** The pilot it has in sight, or {@link Pilots#NOBODY}. */
    public final int[] target = integer("target");

    /** The number of its next volley, and the wait for it. */
    public final int[] volley = integer("volley"), cooldownTicks = integer("cooldownTicks");

    /** Its number in {@link #kinds}. */
    public final int[] kind;

    /** What the content defines. */
    public final Catalog<EnemySpec> kinds;

    /** Declares the table. */
    public Enemies(State state, Catalog<EnemySpec> kinds) {
        super(state, "enemies", CAPACITY);
        this.kinds = kinds;
        kind = enumerated("kind", kinds.ids());
    }

    /** Adds an enemy with its kind's health times a factor, and returns its row or {@link #NO_ROW}. */
    public int spawn(int kindNumber, int atX, int atY, int healthFactor) {
        int enemy = add();
        if (enemy != NO_ROW) {
            kind[enemy] = kindNumber;
            x[enemy] = atX;
            y[enemy] = atY;
            radius[enemy] = spec(enemy).radius();
            maxHp[enemy] = Scale.amount(spec(enemy).health(), healthFactor);
            hp[enemy] = maxHp[enemy];
            power[enemy] = Fixed.ONE;
            target[enemy] = Pilots.NOBODY;
        }
        return enemy;
    }

    /** The numbers of an enemy's kind. */
    public EnemySpec spec(int enemy) {
        return kinds.get(kind[enemy]);
    }

    /** Whether an enemy has not been killed in this tick. */
    public boolean isAlive(int enemy) {
        return hp[enemy] > 0;
    }
}
