package dev.rowlock.dungeon.crystal;

import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.weapon.ArmourySpec;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.Table;

/** Drops pickups from kills, draws crystals in, and gives the whole party what anyone collects. */
public final class Crystals {
    private static final int PULL = Ticks.shareOf(Fixed.of(14));
    private static final int PICKUP_RADIUS = Fixed.ratio(4, 10);

    /** What lies on the ground. */
    public final Pickups pickups;
    /** A crystal, whose id is the source, was collected. */
    public final EventType collected;
    /** A pilot's weapons gained a level or more, short of the last. */
    public final EventType levelled;
    /** A pilot's weapons evolved. */
    public final EventType evolved;
    /** A nuke, whose id is the source, went off. */
    public final EventType nuked;

    private final Core core;
    private final Pilots pilots;
    private final Enemies enemies;
    private final ArmourySpec.Crystals spec;
    private final Purses purses;
    private final RandomStream random;
    private final Nuke nuke;

    /** Declares the tables and events in every mode, and the systems only in Survival. */
    public Crystals(Core core, Guns guns) {
        this.core = core;
        pilots = core.pilots;
        enemies = core.enemies;
        spec = guns.armoury.spec.crystals();
        pickups = new Pickups(core.rules.state());
        random = core.rules.state().random("crystals");
        collected = GameEvents.located(core.rules, "crystal").integer("pilot").integer("worth");
        levelled = core.rules.event("weaponLevel").integer("level");
        evolved = core.rules.event("evolved");
        nuked = GameEvents.located(core.rules, "nuke").integer("pilot");
        purses = new Purses(core.rules.state(), guns, levelled, evolved);
        nuke = new Nuke(core);
        core.stage.onLeave(pickups::clear);
        core.enrolment.onEnrol(purses::clearRow);
        if (core.mode == Mode.SURVIVAL) {
            core.schedule.add(Phase.PILOT_ATTACKS, "pickups", this::gather);
            core.schedule.add(Phase.AFTERMATH, "crystalDrops", this::dropFromKills);
        }
    }

    /** Has a nuke also clear away the bullets of a table. */
    public void letNukesClear(Projectiles bullets) {
        nuke.alsoClear(bullets);
    }

    /** The crystals that a pilot has in this run, which stop counting at the last threshold. */
    public int heldBy(int pilot) {
        return purses.crystals[pilot];
    }

    /** Leaves a pickup that is worth some crystals or is a {@link Pickups#NUKE}, if there is room. */
    public void drop(int x, int y, int worth) {
        int pickup = pickups.add();
        if (pickup != Table.NO_ROW) {
            pickups.x[pickup] = x;
            pickups.y[pickup] = y;
            pickups.worth[pickup] = worth;
            pickups.ticksLeft[pickup] = spec.seconds() * Ticks.PER_SECOND;
        }
    }

    private void dropFromKills() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            int enemy = core.kills.enemy[kill];
            if (enemies.isRaised(enemy)) {
                continue;
            }
            if (enemies.boss[enemy] != 0) {
                drop(enemies.x[enemy], enemies.y[enemy], spec.perBoss());
            } else if (random.chance(spec.nukeChance())) {
                drop(enemies.x[enemy], enemies.y[enemy], Pickups.NUKE);
            } else if (random.chance(spec.chance())) {
                drop(enemies.x[enemy], enemies.y[enemy], 1);
            }
        }
    }

    private void gather() {
        int living = pilots.living();
        for (int pickup = pickups.size() - 1; pickup >= 0; pickup--) {
            int pilot = pilots.nearestOf(living, pickups.x[pickup], pickups.y[pickup]);
            if ((pilot != Pilots.NOBODY && isTakenBy(pilot, pickup)) || --pickups.ticksLeft[pickup] == 0) {
                pickups.remove(pickup);
            }
        }
    }

    /** A nuke is not drawn in, so that a pilot can save it for the right moment. */
    private boolean isTakenBy(int pilot, int pickup) {
        if (!core.stage.land.meetsGround(pilots.z[pilot], pickups.x[pickup], pickups.y[pickup])) {
            return false;
        }
        int toX = pilots.x[pilot] - pickups.x[pickup];
        int toY = pilots.y[pilot] - pickups.y[pickup];
        long distanceSquared = Fixed.lengthSquared(toX, toY);
        if (distanceSquared < Fixed.square(pilots.spec.drawnRadius() + PICKUP_RADIUS)) {
            take(pilot, pickup);
            return true;
        }
        if (pickups.worth[pickup] != Pickups.NUKE && distanceSquared < Fixed.square(spec.magnetRange())) {
            int distance = Fixed.length(toX, toY);
            pickups.x[pickup] += Fixed.mulDiv(toX, PULL, distance);
            pickups.y[pickup] += Fixed.mulDiv(toY, PULL, distance);
        }
        return false;
    }

    private void take(int pilot, int pickup) {
        if (pickups.worth[pickup] == Pickups.NUKE) {
            nuked.emit(pickups.id[pickup], pickups.x[pickup], pickups.y[pickup], pilot);
            nuke.detonate(pilot);
            return;
        }
        collected.emit(pickups.id[pickup], pickups.x[pickup], pickups.y[pickup], pilot, pickups.worth[pickup]);
        for (int member = 0; member < Pilots.SEATS; member++) {
            if (pilots.isPresent(member)) {
                purses.enrich(member, pickups.worth[pickup]);
            }
        }
    }
}
