package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Bot;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dodges, fights, loots, picks cards and descends. It never counts on seeing the result of what it did, which may be long in coming. */
public final class Autopilot implements Bot {
    /** About a person's quickest change of mind. Steady input is also cheap to send and to record. */
    static final int DECIDE_EVERY_TICKS = 6;

    private static final int ARMS_LENGTH = Fixed.of(3);

    private final World world;
    private final int pilot;
    private final CardPicker cards;
    private final Foresight foresight;
    private final Gunner gunner;
    private final Bearing bearing;
    private final Dodger dodger;
    private final Climber climber;
    private final Route route;
    private final Pursuit pursuit;
    private final List<Habit> habits = new ArrayList<>();
    /** Most pressing first. */
    private final List<Errand> errands = new ArrayList<>();

    private final @Nullable Recall recall;
    private final Timer observation;
    private final Timer decision;
    private final Timer dash;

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
        climber = new Climber(world, foresight);
        route = new Route(world, foresight, climber);
        pursuit = new Pursuit(world);
        var forager = new Forager(world, pilot);
        var drones = new DroneHandler(world, pilot);
        habits.add((target, intent) -> forager.useItems(intent));
        habits.add((target, intent) -> drones.launchIfWorthwhile(intent));
        habits.add(new Tactician(world, pilot, foresight));
        errands.add(new Looting(world, pilot, forager));
        recall = world.delve().map(delve -> new Recall(world, delve, pilot)).orElse(null);
        world.survival().ifPresent(survival -> errands.add(new Gleaning(world, pilot)));
        world.versus().ifPresent(versus -> errands.add(new Hunting(world, pilot)));
        world.campaign().ifPresent(this::learn);
        observation = new Timer(world, 0);
        decision = new Timer(world, DECIDE_EVERY_TICKS);
        dash = new Timer(world, 0);
    }

    private void learn(Campaign campaign) {
        Delve delve = campaign.delve();
        var scavenger = new Scavenger(world, campaign, pilot);
        var curiosity = new Curiosity(world, campaign, pilot);
        var questing = new Questing(world, campaign, pilot);
        habits.addAll(List.of(scavenger, curiosity, questing));
        errands.addAll(List.of(
                pursuit,
                scavenger,
                curiosity,
                new Shopping(world, pilot),
                questing,
                new Exploration(world, delve, pilot),
                new Departure(world, delve, pilot)));
    }

    @Override
    public void think(Intent intent) {
        cards.pickIfOffered(intent);
        if (recall != null) {
            recall.pressIfDue(intent);
        }
        if (!world.pilots().isAlive(pilot)) {
            intent.release();
            return;
        }
        if (observation.elapsedTicks() > 0) {
            foresight.observe(observation.elapsedTicks(), dodger.moveX(), dodger.moveY());
            observation.start();
        }
        if (!decision.isRunning()) {
            decision.start();
            fly(intent);
        }
    }

    private void fly(Intent intent) {
        foresight.predict();
        int target = world.stage().isHub() ? Table.NO_ROW : gunner.chooseTarget();
        gunner.engage(target, intent);
        for (int i = 0; i < habits.size(); i++) {
            habits.get(i).practise(target, intent);
        }
        if (target != Table.NO_ROW) {
            pursuit.notice(target);
        }
        boolean hasClearShot = target != Table.NO_ROW && canFightFromHere(target);
        if (!hasClearShot && hasErrand()) {
            bearing.follow(route);
        } else {
            bearing.fight(target, gunner.fightingDistance());
        }
        dodger.chooseMove(bearing);
        intent.set(world.controls().moveX, dodger.moveX());
        intent.set(world.controls().moveY, dodger.moveY());
        if (climber.needsJump(dodger.moveX(), dodger.moveY())) {
            intent.press(world.height().jump);
        }
        if (dodger.needsDash() && isDashReady() && intent.press(world.controls().dash)) {
            dash.start();
        }
    }

    /** Across lava or from another storey, a bot fights only what it can shoot without coming closer. */
    private boolean canFightFromHere(int target) {
        int x = world.enemies().x[target];
        int y = world.enemies().y[target];
        int distance = gunner.fightingDistance();
        return route.isClear(x, y)
                && (world.stage().land.isFlat()
                        || (distance > ARMS_LENGTH
                                && foresight.distanceSquared(x, y) < Fixed.square(distance + distance / 4))
                        || climber.walksStraightTo(x, y, world.enemies().z[target]));
    }

    private boolean hasErrand() {
        for (int i = 0; i < errands.size(); i++) {
            if (errands.get(i).lead(route)) {
                return true;
            }
        }
        return false;
    }

    private boolean isDashReady() {
        Pilots pilots = world.pilots();
        return pilots.dashCooldownTicks[pilot] == 0
                && dash.elapsedTicks() >= Ticks.of(pilots.spec.dash().cooldownSeconds());
    }
}
