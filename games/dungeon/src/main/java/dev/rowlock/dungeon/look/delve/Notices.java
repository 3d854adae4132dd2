package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.mode.Banners;
import dev.rowlock.dungeon.look.mode.Scoreboard;
import dev.rowlock.dungeon.measure.Factors;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Whereabouts.Status;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;

/** The one thing that most needs a pilot's attention: the trip's end, watching, leaving, a portal or a new place. */
final class Notices {
    private static final int IDLE_WARNING_TICKS = 15 * Ticks.PER_SECOND;
    private static final int HOMECOMING_TICKS = 8 * Ticks.PER_SECOND;

    private final Delve delve;
    private final Journey journey;
    private final Pilots pilots;
    private final Stage stage;
    private final Names names;
    private final PortalFigures portalFigures;
    private final Scoreboard scores;

    Notices(World world, Delve delve, Names names, PortalFigures portalFigures, Scoreboard scores) {
        this.delve = delve;
        this.names = names;
        this.portalFigures = portalFigures;
        this.scores = scores;
        journey = delve.journey;
        pilots = world.pilots();
        stage = world.stage();
    }

    void compose(View view) {
        int pilot = view.pilot();
        if (journey.returnTicks.get() > 0) {
            showEnd(view);
        } else if (pilots.whereabouts.isWatching(pilot)) {
            showWatching(view.panel(Panel.Anchor.TOP).boxed(), pilots.whereabouts.of(pilot));
        } else if (pilots.whereabouts.leavingTicks[pilot] > 0) {
            view.panel(Panel.Anchor.CENTRE)
                    .line(TextSize.LARGE, Hues.HUB.glow())
                    .text()
                    .append("Leaving the floor");
        } else if (journey.departureTicks.get() > 0) {
            showDeparture(view.panel(Panel.Anchor.TOP).boxed(), journey.portal.get());
        } else if (delve.idleTicksLeft(pilot) < IDLE_WARNING_TICKS) {
            StringBuilder text = view.panel(Panel.Anchor.CENTRE)
                    .line(TextSize.NORMAL, Palette.GOLD)
                    .text();
            text.append("Your friends are waiting. Move, or leave the floor in ");
            text.append(Words.secondsLeft(delve.idleTicksLeft(pilot)));
        } else if (stage.isHub()) {
            showHomecoming(view);
        } else if (journey.ticksHere.get() < Banners.SHOWN_TICKS) {
            showFloor(Banners.fading(view, journey.ticksHere.get()));
        }
    }

    private void showEnd(View view) {
        if (Ticks.of(delve.spec.party().returnSeconds()) - journey.returnTicks.get() < Banners.SURE_TICKS) {
            return;
        }
        Panel panel = view.panel(Panel.Anchor.CENTRE).boxed();
        boolean fell = pilots.whereabouts.of(view.pilot()) == Status.FALLEN;
        panel.line(TextSize.TITLE, fell ? Palette.DANGER : Hues.HUB.glow())
                .text()
                .append(fell ? "You have fallen" : "You are out");
        showTrip(panel);
        panel.line(TextSize.SMALL, Colors.MUTED)
                .text()
                .append("Home in ")
                .append(Words.secondsLeft(journey.returnTicks.get()));
    }

    private void showTrip(Panel panel) {
        StringBuilder summary = panel.line(TextSize.NORMAL).text().append(names.dungeon(journey.dungeon.get()));
        Words.clock(summary.append(", floor ").append(journey.depth.get()).append(", after "), journey.ticks.get());
        int bosses = journey.bossesSlain.get();
        if (bosses > 0) {
            panel.line(TextSize.SMALL, Palette.GOLD)
                    .text()
                    .append(bosses)
                    .append(bosses == 1 ? " boss slain" : " bosses slain");
        }
        scores.show(panel);
    }

    private static void showWatching(Panel panel, Status status) {
        if (status == Status.WAITING) {
            panel.line(TextSize.NORMAL).text().append("The party is below");
            panel.line(TextSize.SMALL)
                    .prompt(DelveLook.RECALL)
                    .text()
                    .append("Drop in now, or wait for the next floor");
            return;
        }
        boolean fell = status == Status.FALLEN;
        panel.line(TextSize.NORMAL, fell ? Palette.DANGER : Hues.HUB.glow())
                .text()
                .append(fell ? "You have fallen" : "You escaped");
        panel.line(TextSize.SMALL).text().append("You watch until the party is home");
    }

    private void showDeparture(Panel panel, int portal) {
        names.destination(
                        panel.line(TextSize.LARGE, portalFigures.colorOf(portal))
                                .text(),
                        portal)
                .append(" in ")
                .append(Words.secondsLeft(journey.departureTicks.get()));
        if (stage.isHub()) {
            DelveSpec.Dungeon dungeon = delve.dungeons.get(delve.portals.dungeon[portal]);
            StringBuilder terms = panel.line(TextSize.SMALL).text().append(names.bossOf(delve.portals.dungeon[portal]));
            terms.append(" waits. Enemy health ")
                    .append(Words.percent(Factors.compound(
                            dungeon.healthFactor(), delve.difficulty().healthFactor())));
            terms.append("%, loot ").append(Words.percent(dungeon.lootFactor())).append('%');
        }
        int missing = pilots.livingCount() - delve.portals.crowd(portal);
        if (missing > 0) {
            StringBuilder text = panel.line(TextSize.SMALL, Colors.MUTED).text();
            text.append("Sooner if ")
                    .append(missing)
                    .append(missing == 1 ? " more pilot steps in" : " more pilots step in");
        }
    }

    private void showHomecoming(View view) {
        if (journey.number.get() > 0 && journey.ticksHere.get() < HOMECOMING_TICKS) {
            Panel panel = view.panel(Panel.Anchor.TOP).boxed();
            panel.line(TextSize.LARGE, Hues.HUB.glow()).text().append("Home again");
            showTrip(panel);
        }
    }

    private void showFloor(Panel panel) {
        int dungeon = journey.dungeon.get();
        panel.line(TextSize.TITLE).text().append("Floor ").append(stage.depth.get());
        panel.line(TextSize.NORMAL, Hues.of(delve.dungeons.get(dungeon)).glow())
                .text()
                .append(names.dungeon(dungeon));
        if (journey.difficulty.get() > 0) {
            panel.line(TextSize.SMALL, Palette.DANGER)
                    .text()
                    .append(delve.difficulty().name());
        }
    }
}
