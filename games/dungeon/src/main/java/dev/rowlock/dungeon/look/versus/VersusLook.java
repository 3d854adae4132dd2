package dev.rowlock.dungeon.look.versus;

import dev.rowlock.dungeon.look.kit.ModeFacet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.versus.Round;
import dev.rowlock.dungeon.versus.Versus;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.Optional;

/** Shows Arena's map, frags and scores. */
public final class VersusLook implements ModeFacet {
    private static final Burst ARRIVAL = new Burst(26, 6, 0.5f, 0.08f);
    private static final Burst CONFETTI = new Burst(120, 16, 1.6f, 0.13f);
    private static final int COUNTED_SECONDS = 3;

    private final World world;
    private final Versus versus;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final Scenery scenery;
    private final Standings standings;
    private final Notices notices;
    private final FragFeed feed;
    private int countedSeconds;

    /** Declares its models and sounds in the scene. */
    public VersusLook(World world, Versus versus, Scene scene, Senses senses) {
        this.world = world;
        this.versus = versus;
        this.scene = scene;
        sounds = senses.sounds(Cue.class);
        scenery = new Scenery(world, versus, scene);
        standings = new Standings(world, versus);
        notices = new Notices(world, versus, standings);
        feed = new FragFeed(world.roster(), scene);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        if (type == versus.events.frag) {
            frag(events.value(event, 0), events.source(event), events.value(event, 1));
        } else if (type == versus.events.spawned) {
            arrive(events.source(event), Place.x(events, event), Place.y(events, event), Place.after(events, event, 0));
        } else if (type == versus.events.roundStarted) {
            feed.clear();
            sounds.of(Cue.FIGHT).play();
        } else if (type == versus.events.roundWon) {
            crown(events.value(event, 0));
        }
    }

    @Override
    public void drawPlace() {
        scenery.drawMap();
    }

    @Override
    public void draw() {
        scenery.drawFittings();
        int seconds = notices.secondsToFight();
        if (seconds != countedSeconds && seconds > 0 && seconds <= COUNTED_SECONDS) {
            sounds.of(Cue.COUNT).play();
        }
        countedSeconds = seconds;
    }

    @Override
    public void compose(View view) {
        if (versus.round.period() == Round.Period.PRACTICE) {
            showPractice(view.panel(Panel.Anchor.TOP_RIGHT).boxed());
        } else if (versus.round.isFight()) {
            standings.showBrief(view.panel(Panel.Anchor.TOP_RIGHT).boxed(), view.pilot());
        }
        feed.compose(view);
        notices.compose(view);
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        EventType type = events.type(event);
        if (type == versus.events.roundStarted) {
            return Optional.of(new Moment("Round " + events.source(event) + " began", Colors.MUTED));
        } else if (type == versus.events.roundWon) {
            String winner = world.roster().name(events.value(event, 0));
            return Optional.of(new Moment(winner + " won round " + events.source(event), Palette.GOLD));
        }
        return Optional.empty();
    }

    @Override
    public Results results() {
        return standings.results();
    }

    private static void showPractice(Panel panel) {
        panel.line(TextSize.NORMAL).text().append("Practice");
        panel.line(TextSize.SMALL, Colors.MUTED).text().append("The round starts when a rival joins");
    }

    private void frag(int killer, int victim, int streak) {
        feed.add(killer, victim, streak);
        if (killer != Pilots.NOBODY) {
            sounds.playFor(killer, Cue.FRAG);
        }
        if (streak > 0 && streak % FragFeed.STREAK == 0) {
            sounds.of(Cue.STREAK).play();
        }
    }

    private void arrive(int pilot, int x, int y, int z) {
        scene.effects().at(z).burst(ARRIVAL, x, y, Colors.ofPilot(pilot));
        scene.effects().at(z).ripple(2, x, y, Colors.ofPilot(pilot));
        sounds.of(Cue.SPAWN).playAt(x, y);
    }

    private void crown(int winner) {
        Pilots pilots = world.pilots();
        scene.effects().at(pilots.z[winner]).burst(CONFETTI, pilots.x[winner], pilots.y[winner], Palette.GOLD);
        sounds.of(scene.viewOf(winner) != null ? Cue.VICTORY : Cue.DEFEAT).play();
    }
}
