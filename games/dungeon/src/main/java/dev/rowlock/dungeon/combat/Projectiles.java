package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** The columns that pilots' shots and enemies' bullets share. */
@SuppressWarnings("this-escape") // The methods that declare columns are final, and keep no reference.
public abstract class Projectiles extends DenseTable {
    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");

    /** The centre and size, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y"), radius = fixed("radius");

    /** The move in each tick. */
    public final int[] vx = fixed("vx"), vy = fixed("vy");

    /** The moves left before it is out of range. */
    public final int[] ticksLeft = integer("ticksLeft");

    /** The health that a hit takes. */
    public final int[] damage = integer("damage");

    /** Declares the table. */
    protected Projectiles(State state, String name, int capacity) {
        super(state, name, capacity);
    }

    /** Adds a projectile at rest, and returns its row or {@link #NO_ROW}. */
    public final int spawn(int atX, int atY, int size, int amount) {
        int row = add();
        if (row != NO_ROW) {
            x[row] = atX;
            y[row] = atY;
            radius[row] = size;
            damage[row] = amount;
        }
        return row;
    }

    /** Sends a projectile on its way, at {@code stride} tiles a tick for {@code range} tiles. */
    public final void launch(int row, int heading, int stride, int range) {
        vx[row] = Polar.x(heading, stride);
        vy[row] = Polar.y(heading, stride);
        ticksLeft[row] = Math.max(range / stride, 1);
    }

    /** How much of its next move a projectile makes before a wall, or {@link Sweep#MISS}. */
    public final int wallFraction(int row, TileMap map) {
        return map.sweep(x[row], y[row], vx[row], vy[row], radius[row]);
    }

    /** Makes part of a move, to a point of contact. */
    public final void advance(int row, int fraction) {
        x[row] += Fixed.mul(vx[row], fraction);
        y[row] += Fixed.mul(vy[row], fraction);
    }

    /** Makes a whole move, and returns whether the projectile is still in range. */
    public final boolean flyOn(int row) {
        x[row] += vx[row];
        y[row] += vy[row];
        return --ticksLeft[row] > 0;
    }
}
