package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.ambush.Chests;
import dev.rowlock.dungeon.happening.Altars;
import dev.rowlock.dungeon.happening.Shrines;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Opens chests, and touches pets, shrines and altars. It keeps to the one that it has chosen, in sight or not. */
final class Curiosity implements Errand, Habit {
    private static final int NOTICE_RANGE = Fixed.of(12);
    private static final int ARRIVED = Fixed.HALF;

    /** It gives a thing up after this long, in case something that it does not understand is in the way. */
    private static final int PATIENCE_TICKS = 10 * Ticks.PER_SECOND;

    private static final int MAX_GIVEN_UP = 16;

    /** Longer than a command takes to arrive. */
    private static final int OPEN_EVERY_TICKS = Ticks.PER_SECOND;

    private final World world;
    private final int pilot;
    private final Chests chests;
    private final Shrines shrines;
    private final Altars altars;
    private final Pets pets;
    private final Command open;
    private final long[] givenUp = new long[MAX_GIVEN_UP];
    private final Timer opening;
    private final Timer leading;

    private int givenUpCount;
    private int stageNumber;
    private long goal;
    private int ticksSpent;
    private long best;
    private long bestRank;

    Curiosity(World world, Campaign campaign, int pilot) {
        this.world = world;
        this.pilot = pilot;
        chests = campaign.ambushers().chests;
        shrines = campaign.happenings().shrines;
        altars = campaign.happenings().altars;
        pets = campaign.pets();
        open = campaign.ambushers().open.newCommand();
        opening = new Timer(world, OPEN_EVERY_TICKS);
        leading = new Timer(world, 0);
    }

    @Override
    public boolean lead(Route route) {
        if (stageNumber != world.stage().number.get()) {
            stageNumber = world.stage().number.get();
            givenUpCount = 0;
        }
        survey();
        // Time spent fighting, when no errand is asked, does not count.
        int ticksLed = Math.min(leading.elapsedTicks(), Ticks.PER_SECOND / 4);
        ticksSpent = best == goal ? ticksSpent + ticksLed : 0;
        leading.start();
        goal = best;
        if (goal != 0 && ticksSpent > PATIENCE_TICKS) {
            givenUp[givenUpCount++ % MAX_GIVEN_UP] = goal;
        }
        return goal != 0 && route.toward((int) (goal >> Integer.SIZE), (int) goal, ARRIVED);
    }

    @Override
    public void practise(int target, Intent intent) {
        if (!opening.isRunning() && chests.within(pilot) != Table.NO_ROW && intent.send(open)) {
            opening.start();
        }
    }

    private void survey() {
        best = 0;
        bestRank = Fixed.square(NOTICE_RANGE);
        for (int chest = 0; chest < chests.size(); chest++) {
            if (!chests.isOpen(chest)) {
                consider(chests.x[chest], chests.y[chest]);
            }
        }
        for (int shrine = 0; shrine < shrines.size(); shrine++) {
            if (shrines.isOpenTo(shrine, pilot)) {
                consider(shrines.x[shrine], shrines.y[shrine]);
            }
        }
        for (int stray = 0; stray < pets.strays.size(); stray++) {
            if (!pets.menageries.has(pilot, pets.strays.kind[stray])) {
                consider(pets.strays.x[stray], pets.strays.y[stray]);
            }
        }
        Pilots pilots = world.pilots();
        for (int altar = 0; altar < altars.size(); altar++) {
            if (altars.wave[altar] == 0 && pilots.hp[pilot] > pilots.maxHp(pilot) / 4 * 3) {
                consider(altars.x[altar], altars.y[altar]);
            }
        }
    }

    /** Things never move, so a place, with x in the high half, names one. */
    private void consider(int x, int y) {
        Pilots pilots = world.pilots();
        long place = ((long) x << Integer.SIZE) | y;
        long rank = place == goal ? 0 : pilots.distanceSquared(pilot, x, y);
        if (rank < bestRank
                && !hasGivenUp(place)
                && (place == goal || world.map().lineOfSight(pilots.x[pilot], pilots.y[pilot], x, y))) {
            best = place;
            bestRank = rank;
        }
    }

    private boolean hasGivenUp(long place) {
        for (int i = 0; i < Math.min(givenUpCount, MAX_GIVEN_UP); i++) {
            if (givenUp[i] == place) {
                return true;
            }
        }
        return false;
    }
}
