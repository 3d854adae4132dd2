package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;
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

    /** The height of the feet of a body that it would hit in the chest, and what that gains in each tick. */
    public final int[] z = fixed("z"), vz = fixed("vz");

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

    /** Puts a launched projectile at a height, to gain a {@link Land#slope} with each tile. */
    public final void pitch(int row, int atZ, int slope) {
        z[row] = atZ;
        vz[row] = slope == 0 ? 0 : Fixed.mul(slope, Fixed.length(vx[row], vy[row]));
    }

    /** How much of its next move a projectile makes before a wall, the ground or a platform, or {@link Sweep#MISS}. */
    public final int wallFraction(int row, Land land) {
        return land.sweep(x[row], y[row], z[row], vx[row], vy[row], vz[row], radius[row]);
    }

    /** Makes a whole move, and returns whether the projectile is still in range. */
    public final boolean flyOn(int row) {
        x[row] += vx[row];
        y[row] += vy[row];
        z[row] += vz[row];
        return --ticksLeft[row] > 0;
    }
}
