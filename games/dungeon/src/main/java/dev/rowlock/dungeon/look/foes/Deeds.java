package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.foes.Foes;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.scene.Effects;
import dev.rowlock.sim.scene.Units;

/** Shows and sounds what enemies' roles, strikes and bosses' habits do. */
record Deeds(Foes foes, Effects effects, Sounds<Cue> sounds, EnemyFigures figures) {
    private static final BeamStyle MENDING = new BeamStyle(0.1f, 0, 0.5f);
    private static final BeamStyle RAISING = new BeamStyle(0.08f, 0.25f, 0.6f);
    private static final BeamStyle BLINKING = new BeamStyle(0.3f, 0.1f, 0.35f);
    private static final Burst MOTES = new Burst(12, 3, 0.6f, 0.08f);
    private static final Burst BLAST = new Burst(26, 9, 0.45f, 0.13f);

    void react(Events events, int event) {
        EventType type = events.type(event);
        if (type == foes.duties.mended) {
            link(events, event, MENDING, Palette.HEALTH, Cue.MENDED);
        } else if (type == foes.duties.raised) {
            link(events, event, RAISING, Anatomy.GHOSTLY, Cue.RAISED);
        } else if (type == foes.blinks.blinked) {
            link(events, event, BLINKING, Anatomy.GHOSTLY, Cue.BLINKED);
        } else if (type == foes.duties.routed) {
            figures.startle(events.source(event));
            ripple(events, event, 4, Palette.GOLD, Cue.ROUTED);
        } else if (type == foes.remains.split) {
            ripple(events, event, 1.6f, figures.colorOf(Place.after(events, event, 0)), Cue.SPLIT);
        } else if (type == foes.personalities.leapt) {
            ripple(events, event, 2.5f, Anatomy.BONE, Cue.BOSS_LEAPT);
        } else if (type == foes.afflictions.afflicted) {
            ripple(
                    events,
                    event,
                    1.4f,
                    Anatomy.colorOfAttack(Place.after(events, event, 0), Palette.DANGER),
                    Cue.AFFLICTED);
        } else if (type == foes.strikes.marked) {
            sounds.of(Cue.STRIKE_MARKED).playAt(Place.x(events, event), Place.y(events, event));
        } else if (type == foes.strikes.landed) {
            effects.burst(BLAST, Place.x(events, event), Place.y(events, event), Anatomy.PINNING);
            ripple(events, event, Units.tiles(Place.after(events, event, 0)), Palette.DANGER, Cue.STRIKE_LANDED);
        }
    }

    private void link(Events events, int event, BeamStyle style, int color, Cue cue) {
        int toX = Place.after(events, event, 0);
        int toY = Place.after(events, event, 1);
        effects.beam(style, Place.x(events, event), Place.y(events, event), toX, toY, color);
        effects.burst(MOTES, toX, toY, color);
        sounds.of(cue).playAt(toX, toY);
    }

    private void ripple(Events events, int event, float radius, int color, Cue cue) {
        effects.ripple(radius, Place.x(events, event), Place.y(events, event), color);
        sounds.of(cue).playAt(Place.x(events, event), Place.y(events, event));
    }
}
