package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.affliction.Affliction;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.DenseTable;

/** Every marked disc. Each lands where it was marked, whatever becomes of the enemy that marked it. */
public final class Strikes extends DenseTable {
    /** Few enough for a frame to draw every marker. */
    private static final int CAPACITY = 64;

    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");
    /** The disc, in tiles. It hits a pilot whose centre is in it. */
    public final int[] x = fixed("x"), y = fixed("y"), radius = fixed("radius");
    /** The surface that it lies on. It spares other storeys. */
    public final int[] z = fixed("z");

    /** The wait until it lands, now and when it was marked. */
    public final int[] ticksLeft = integer("ticksLeft"), warningTicks = integer("warningTicks");
    /** The health that a hit takes. */
    public final int[] damage = integer("damage");
    /** The {@link Affliction#code} of what a hit inflicts. */
    public final int[] affliction = enumerated("affliction", Affliction.LABELS);

    /** An enemy, whose id is the source, marked some discs. */
    public final EventType marked;
    /** A disc, whose id is the source, was struck. */
    public final EventType landed;

    final int[] afflictionTicks = integer("afflictionTicks");

    /** Declares the table and its events. */
    public Strikes(Rules rules) {
        super(rules.state(), "strikes", CAPACITY);
        marked = GameEvents.located(rules, "strikeMarked");
        landed = GameEvents.located(rules, "strikeLanded").fixed("radius");
    }
}
