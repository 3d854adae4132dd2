package example.skirmish.rules;

import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;
import java.util.function.IntConsumer;

/** Two camps send out recruits, who march where they are told and shoot the nearest enemy. Kills score. */
public final class Battle {
    /** The field's size, in fixed-point tiles. */
    public static final int WIDTH = Fixed.of(48), HEIGHT = Fixed.of(27);

    static final int SIDES = 2;

    private static final int CAMP_INSET = Fixed.of(4), CAMP_RADIUS = Fixed.of(3), RANGE = Fixed.of(5);
    private static final int TILES_PER_TICK = Fixed.ratio(1, 4);
    private static final int FIRST_RECRUITS = 10, RECRUIT_EVERY_TICKS = 20, RELOAD_TICKS = 10;

    /** Everyone on the field. */
    public final Units units;

    /** The only way to play. */
    public final March march;

    /** A unit's shot, with the values fromX, fromY, toX and toY. */
    public final EventType shot;

    private final EventType killed;
    private final Scores scores;
    private final RandomStream recruits;

    Battle(Rules rules) {
        units = new Units(rules.state());
        scores = new Scores(rules.state());
        recruits = rules.state().random("recruits");
        march = rules.command(new March(units));
        shot = rules.event("shot").fixed("fromX").fixed("fromY").fixed("toX").fixed("toY");
        killed = rules.event("killed");
        rules.system("recruit", () -> recruit(rules.tick()));
        rules.system("walk", eachUnit(this::walk));
        rules.system("shoot", eachUnit(this::shoot));
        rules.system("bury", eachUnit(this::bury));
    }

    /** How many of the enemy a pilot's army has killed. */
    public int kills(int pilot) {
        return scores.kills[pilot];
    }

    static int campX(int pilot) {
        return pilot == 0 ? CAMP_INSET : WIDTH - CAMP_INSET;
    }

    private Runnable eachUnit(IntConsumer step) {
        return () -> {
            for (int slot = 0; slot < units.extent(); slot++) {
                if (units.isLive(slot)) {
                    step.accept(slot);
                }
            }
        };
    }

    private void recruit(int tick) {
        if (tick > FIRST_RECRUITS && tick % RECRUIT_EVERY_TICKS != 0) {
            return;
        }
        for (int pilot = 0; pilot < SIDES; pilot++) {
            if (units.armySize(pilot) < Units.ARMY_SIZE) {
                int slot = units.add();
                units.owner[slot] = pilot;
                units.hp[slot] = Units.FULL_HP;
                units.x[slot] = campX(pilot) + recruits.between(-CAMP_RADIUS, CAMP_RADIUS);
                units.y[slot] = HEIGHT / 2 + recruits.between(-CAMP_RADIUS, CAMP_RADIUS);
            }
        }
    }

    private void walk(int slot) {
        units.lastX[slot] = units.x[slot];
        units.lastY[slot] = units.y[slot];
        if (units.goalsX.size(slot) == 0) {
            return;
        }
        int dx = units.goalsX.get(slot, 0) - units.x[slot];
        int dy = units.goalsY.get(slot, 0) - units.y[slot];
        int distance = Math.max(Fixed.length(dx, dy), TILES_PER_TICK);
        units.x[slot] += Fixed.mulDiv(dx, TILES_PER_TICK, distance);
        units.y[slot] += Fixed.mulDiv(dy, TILES_PER_TICK, distance);
        if (distance == TILES_PER_TICK) {
            units.goalsX.remove(slot, 0);
            units.goalsY.remove(slot, 0);
        }
    }

    private void shoot(int slot) {
        if (units.reloadTicks[slot] > 0) {
            units.reloadTicks[slot]--;
            return;
        }
        int target = nearestEnemyInRange(slot);
        if (target != Units.NO_ROW) {
            units.hp[target]--;
            units.reloadTicks[slot] = RELOAD_TICKS;
            shot.emit(units.handleOf(slot), units.x[slot], units.y[slot], units.x[target], units.y[target]);
        }
    }

    private int nearestEnemyInRange(int slot) {
        int nearest = Units.NO_ROW;
        long least = Fixed.square(RANGE);
        for (int other = 0; other < units.extent(); other++) {
            if (units.isOwnedBy(other, 1 - units.owner[slot])) {
                long squared = Fixed.lengthSquared(units.x[other] - units.x[slot], units.y[other] - units.y[slot]);
                if (squared < least) {
                    least = squared;
                    nearest = other;
                }
            }
        }
        return nearest;
    }

    // Deaths wait until everyone has shot, so that a lower slot is no advantage.
    private void bury(int slot) {
        if (units.hp[slot] <= 0) {
            scores.kills[1 - units.owner[slot]]++;
            killed.emit(units.handleOf(slot));
            units.remove(slot);
        }
    }

    private static final class Scores extends FixedTable {
        final int[] kills = integer("kills");

        Scores(State state) {
            super(state, "scores", SIDES);
        }
    }
}
