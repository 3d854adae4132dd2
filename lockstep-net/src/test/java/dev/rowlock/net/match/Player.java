package dev.rowlock.net.match;

import dev.rowlock.net.match.LedgerGame.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.math.Fixed;
import java.util.SplittableRandom;

/** Plays one pilot of the ledger game at random, and keeps the books that the match should end up with. */
final class Player {
    final LocalPilot pilot;
    long taps;
    long orders;
    long actions;
    int tapCount;
    int orderCount;

    private final World world;
    private final SplittableRandom random;
    private final Command order;
    private final Command vote;
    private double ordersDue;
    private boolean voted;

    Player(LocalPilot pilot, World world, long seed) {
        this.pilot = pilot;
        this.world = world;
        random = new SplittableRandom(seed + pilot.seat());
        order = world.order.newCommand();
        vote = world.vote.newCommand();
    }

    void play(Habits habits, double seconds) {
        if (habits.steers()) {
            pilot.intent().set(world.aim, random.nextInt(Fixed.TURN));
            if (random.nextDouble() < 4 * seconds) {
                pilot.intent().set(world.steer, random.nextInt(-Fixed.ONE, Fixed.ONE + 1));
            }
        }
        // Taps come in bunches of two on average, as from a mashed key.
        if (random.nextDouble() < habits.tapsPerSecond() * seconds / 2) {
            for (int left = random.nextInt(1, 4); left > 0; left--) {
                tap();
            }
        }
        for (ordersDue += habits.ordersPerSecond() * seconds; ordersDue >= 1; ordersDue--) {
            order(habits.unitsPerOrder());
        }
    }

    void voteIfOwed() {
        boolean owed = world.books.owesVote[pilot.seat()] != 0;
        voted = owed && (voted || pilot.intent().send(vote));
    }

    boolean tap() {
        int argument = random.nextInt(LedgerGame.TAP_ARGUMENTS);
        boolean taken = pilot.intent().press(world.tap, argument);
        if (taken) {
            tapCount++;
            taps = LedgerGame.fold(taps, argument);
            actions = LedgerGame.fold(actions, argument);
        }
        return taken;
    }

    // Random handles are the worst case for the wire, at about five bytes each.
    boolean order(int units) {
        order.clear(world.order.units);
        for (int i = 0; i < units; i++) {
            order.add(world.order.units, random.nextInt(Integer.MAX_VALUE));
        }
        boolean taken = pilot.intent().send(order);
        for (int i = 0; taken && i < units; i++) {
            orders = LedgerGame.fold(orders, order.get(world.order.units, i));
            actions = LedgerGame.fold(actions, order.get(world.order.units, i));
        }
        orderCount += taken ? 1 : 0;
        return taken;
    }

    record Habits(boolean steers, double tapsPerSecond, double ordersPerSecond, int unitsPerOrder) {
        static final Habits IDLE = new Habits(false, 0, 0, 0);
        static final Habits SHOOTER = new Habits(true, 6, 2, 3);
        static final Habits STRATEGIST = new Habits(true, 3, 10, LedgerGame.MAX_UNITS);
    }
}
