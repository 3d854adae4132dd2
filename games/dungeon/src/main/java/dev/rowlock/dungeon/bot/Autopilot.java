package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.state.RandomStream;

/** Dodges, shoots and picks cards. It never counts on seeing the result of what it did, which may be long in coming. */
public final class Autopilot implements Bot {
    /** About a person's quickest change of mind. Steady input is also cheap to send and to record. */
    private static final int DECIDE_EVERY_TICKS = 6;

    private final World world;
    private final int pilot;
    private final CardPicker cards;
    private final Foresight foresight;
    private final Gunner gunner;
    private final Bearing bearing;
    private final Dodger dodger;
    private int observedAtTick;
    private int decidedAtTick = -DECIDE_EVERY_TICKS;
    private int dashedAtTick;

    /** A bot for one seat, whose whims follow from the seed. */
    public Autopilot(World world, int pilot, long seed) {
        this.world = world;
        this.pilot = pilot;
        var random = RandomStream.outsideState(seed, pilot);
        cards = new CardPicker(world, pilot);
        foresight = new Foresight(world, pilot);
        gunner = new Gunner(world, pilot, foresight);
        bearing = new Bearing(world, pilot, random);
        dodger = new Dodger(world, pilot, foresight);
    }

    @Override
    public void think(Intent intent) {
        cards.pickIfOffered(intent);
        if (!world.pilots().isAlive(pilot)) {
            intent.release();
            return;
        }
        if (ticksSince(observedAtTick) > 0) {
            foresight.observe(ticksSince(observedAtTick), dodger.moveX(), dodger.moveY());
            observedAtTick = world.run().ticks.get();
        }
        if (ticksSince(decidedAtTick) >= DECIDE_EVERY_TICKS) {
            decidedAtTick = world.run().ticks.get();
            fly(intent);
        }
    }

    private void fly(Intent intent) {
        foresight.predict();
        int target = gunner.chooseTarget();
        gunner.engage(target, intent);
        bearing.update(target);
        dodger.chooseMove(bearing);
        intent.set(world.controls().moveX, dodger.moveX());
        intent.set(world.controls().moveY, dodger.moveY());
        if (dodger.needsDash() && isDashReady() && intent.press(world.controls().dash)) {
            dashedAtTick = decidedAtTick;
        }
    }

    private boolean isDashReady() {
        Pilots pilots = world.pilots();
        return pilots.dashCooldownTicks[pilot] == 0
                && ticksSince(dashedAtTick) >= Ticks.of(pilots.spec.dash().cooldownSeconds());
    }

    /** The run's clock stands still in a hold, and jumps back with a new run or a restore. */
    private int ticksSince(int tick) {
        return Math.abs(world.run().ticks.get() - tick);
    }
}
