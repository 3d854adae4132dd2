package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;

/** What weapons report, beside the shots and hits of {@link GameEvents}. */
public final class WeaponEvents {
    /** A pilot could not fire, reload or switch. Its value is a {@link Refusal#number}. */
    public final EventType refused;
    /** A pilot began a reload. */
    public final EventType reloading;
    /** A pilot finished a reload. */
    public final EventType reloaded;
    /** A pilot took their other weapon in hand. */
    public final EventType switched;
    /** The next hit, which has the same source, is critical. */
    public final EventType critical;
    /** A pellet, beam or jump of lightning went from one point to another. The source is its gun, plus a multiple of the guns. */
    public final EventType trace;
    /** A pilot swung a melee weapon. */
    public final EventType swing;
    /** A shot, whose id is the source, bounced once or more. */
    public final EventType bounce;
    /** A shell, whose id is the source, burst. */
    public final EventType blast;

    /** Declares them. */
    public WeaponEvents(Rules rules, Armoury armoury) {
        refused = rules.event("refused").enumerated("reason", Refusal.LABELS);
        reloading = rules.event("reloading").enumerated("weapon", armoury.weapons.ids());
        reloaded = rules.event("reloaded").integer("rounds");
        switched = rules.event("switched").enumerated("weapon", armoury.weapons.ids());
        critical = rules.event("critical");
        trace = GameEvents.located(rules, "trace").fixed("toX").fixed("toY").fixed("toZ");
        swing = GameEvents.located(rules, "swing").angle("aim").angle("spread").fixed("reach");
        bounce = GameEvents.located(rules, "bounce").integer("pilot").fixed("z");
        blast = GameEvents.located(rules, "blast")
                .integer("pilot")
                .fixed("radius")
                .fixed("z");
    }
}
