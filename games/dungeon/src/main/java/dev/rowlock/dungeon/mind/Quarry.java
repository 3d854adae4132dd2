package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Lures;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Chooses what each enemy goes for: a lure that draws it, or else the nearest living pilot. */
public final class Quarry {
    /** A hunter looks at least this far, however short its own range. */
    private static final int LEAST_SIGHT = Fixed.of(13);

    private final Enemies enemies;
    private final Pilots pilots;
    private final Lures lures;
    private final Land land;

    /** Works on the shared tables. */
    public Quarry(Core core) {
        enemies = core.enemies;
        pilots = core.pilots;
        lures = core.lures;
        land = core.stage.land;
    }

    /** Whether an enemy had its quarry in sight when it last thought, and the quarry is still there. */
    public boolean isSighted(int enemy) {
        int seat = enemies.target[enemy];
        return seat != Pilots.NOBODY && (enemies.is(enemy, Mark.LURED) ? lures.reach[seat] > 0 : pilots.isAlive(seat));
    }

    /** Where a {@link #isSighted sighted} quarry is now, along x. */
    public int x(int enemy) {
        return (enemies.is(enemy, Mark.LURED) ? lures.x : pilots.x)[enemies.target[enemy]];
    }

    /** The same along y. */
    public int y(int enemy) {
        return (enemies.is(enemy, Mark.LURED) ? lures.y : pilots.y)[enemies.target[enemy]];
    }

    /** The z of what a {@link #isSighted sighted} quarry stands on or is over, so that a jump does not spoil an aim. */
    public int z(int enemy) {
        return enemies.is(enemy, Mark.LURED) ? land.groundAt(x(enemy), y(enemy)) : footing(enemies.target[enemy]);
    }

    /** Whether a {@link #isSighted sighted} quarry is within so many tiles. */
    public boolean isWithin(int enemy, int range) {
        return enemies.distanceSquared(enemy, x(enemy), y(enemy)) <= Fixed.square(range);
    }

    /** The direction of a {@link #isSighted sighted} quarry. */
    public int bearing(int enemy) {
        return enemies.bearing(enemy, x(enemy), y(enemy));
    }

    /** Chooses again, and returns whether there is anything to go for. */
    boolean choose(int enemy) {
        int lure = nearestLure(enemy);
        enemies.mark(enemy, Mark.LURED, lure != Pilots.NOBODY);
        if (lure != Pilots.NOBODY) {
            settleOn(enemy, lure, lures.x[lure], lures.y[lure], land.groundAt(lures.x[lure], lures.y[lure]));
            return true;
        }
        int pilot = pilots.nearestLiving(enemies.x[enemy], enemies.y[enemy]);
        if (pilot == Pilots.NOBODY) {
            return false;
        }
        int sight = Math.max(enemies.form(enemy).routine().reach(), LEAST_SIGHT);
        boolean isSeen = seesPilot(enemy, pilot, sight);
        settleOn(enemy, isSeen ? pilot : Pilots.NOBODY, pilots.x[pilot], pilots.y[pilot], footing(pilot));
        return true;
    }

    /** Whether any living pilot is within a range of an enemy with nothing between them. */
    public boolean seesAnyPilot(int enemy, int range) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot) && seesPilot(enemy, pilot, range)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a point on the ground is within a range of an enemy with nothing between them. */
    public boolean sees(int enemy, int x, int y, int range) {
        return sees(enemy, x, y, land.groundAt(x, y), range);
    }

    /** The same for a body whose feet are at z. */
    public boolean sees(int enemy, int x, int y, int z, int range) {
        return enemies.distanceSquared(enemy, x, y) <= Fixed.square(range)
                && land.sees(enemies.x[enemy], enemies.y[enemy], enemies.z[enemy], x, y, z);
    }

    private boolean seesPilot(int enemy, int pilot, int range) {
        return sees(enemy, pilots.x[pilot], pilots.y[pilot], footing(pilot), range);
    }

    private int footing(int pilot) {
        return land.footing(pilots.x[pilot], pilots.y[pilot], pilots.z[pilot]);
    }

    private void settleOn(int enemy, int target, int x, int y, int z) {
        enemies.target[enemy] = target;
        enemies.quarryX[enemy] = x;
        enemies.quarryY[enemy] = y;
        enemies.quarryZ[enemy] = z;
    }

    private int nearestLure(int enemy) {
        int nearest = Pilots.NOBODY;
        long least = Long.MAX_VALUE;
        for (int seat = 0; seat < Pilots.SEATS; seat++) {
            if (lures.reach[seat] > 0) {
                long distance = enemies.distanceSquared(enemy, lures.x[seat], lures.y[seat]);
                if (distance < least && sees(enemy, lures.x[seat], lures.y[seat], lures.reach[seat])) {
                    least = distance;
                    nearest = seat;
                }
            }
        }
        return nearest;
    }
}
