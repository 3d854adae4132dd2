package dev.rowlock.dungeon.affliction;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Conditions;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.Tunable;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.state.FixedTable;

/** Puts conditions on pilots, if the host allows them. A spell of freedom follows each, so no crowd can chain them. */
public final class Afflictions extends FixedTable {
    private static final int FREEDOM_TICKS = 2 * Ticks.PER_SECOND;

    /** A pilot, who is the source, was put in a condition. */
    public final EventType afflicted;

    private final int[] pinnableTick = integer("pinnableTick");
    private final int[] silenceableTick = integer("silenceableTick");
    private final int[] stunnableTick = integer("stunnableTick");
    private final Rules rules;
    private final Pilots pilots;
    private final Tunable tacklers;
    private final Tunable suppressors;

    /** Declares the table, the event and the host's two switches. */
    public Afflictions(Rules rules, Pilots pilots) {
        super(rules.state(), "afflictions", Pilots.SEATS);
        this.rules = rules;
        this.pilots = pilots;
        tacklers = rules.tunable("tacklers", true);
        suppressors = rules.tunable("suppressors", true);
        afflicted = GameEvents.located(rules, "afflicted").enumerated("condition", Affliction.LABELS);
    }

    /** The {@link Affliction#code} that an attack made now carries. */
    public int carriedBy(Affliction affliction) {
        boolean isAllowed = switch (affliction.condition()) {
            case PINNED -> tacklers.isOn();
            case SILENCED -> suppressors.isOn();
            case STUNNED -> true;
        };
        return isAllowed ? affliction.code() : Affliction.NONE;
    }

    /** Puts a pilot who has just been hit in the condition with this code, if there is one. */
    public void inflict(int pilot, int code, int ticks) {
        Conditions conditions = pilots.conditions;
        if (code == Affliction.Kind.PINNED.code) {
            begin(pilot, code, ticks, conditions.pinnedTicks, pinnableTick);
        } else if (code == Affliction.Kind.SILENCED.code) {
            begin(pilot, code, ticks, conditions.silencedTicks, silenceableTick);
        } else if (code == Affliction.Kind.STUNNED.code) {
            begin(pilot, code, ticks, conditions.stunnedTicks, stunnableTick);
        }
    }

    private void begin(int pilot, int code, int ticks, int[] ticksLeft, int[] allowedTick) {
        if (pilots.isAlive(pilot) && rules.tick() >= allowedTick[pilot]) {
            ticksLeft[pilot] = ticks;
            allowedTick[pilot] = rules.tick() + ticks + FREEDOM_TICKS;
            afflicted.emit(pilot, pilots.x[pilot], pilots.y[pilot], code);
        }
    }
}
