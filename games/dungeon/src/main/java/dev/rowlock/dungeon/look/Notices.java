package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;

/** The one thing that most needs a pilot's attention: cards, the end of the run, being down, a boss or a new wave. */
final class Notices {
    private static final int SHOWN_TICKS = 5 * Ticks.PER_SECOND / 2;
    private static final float FADE_TICKS = Ticks.PER_SECOND / 3f;

    private final World world;
    private final Run run;
    private final List<CardFace> faces;
    private final List<String> enemyNames;

    Notices(World world, List<CardFace> faces, List<String> enemyNames) {
        this.world = world;
        this.faces = faces;
        this.enemyNames = enemyNames;
        run = world.run();
    }

    void compose(View view) {
        int pilot = view.pilot();
        int ticksSinceBoss = run.ticks.get() % (world.survival().bosses().everySeconds() * Ticks.PER_SECOND);
        int ticksSinceWave = run.ticks.get() % (world.survival().waveSeconds() * Ticks.PER_SECOND);
        if (world.hands().isChoosing(pilot)) {
            offerCards(view);
        } else if (isSurelyOver()) {
            showEnd(view.panel(Anchor.CENTRE).boxed());
        } else if (world.pilots().isPresent(pilot) && !world.pilots().isAlive(pilot)) {
            Panel panel = view.panel(Anchor.CENTRE);
            panel.line(TextSize.LARGE, Palette.DANGER).text().append("You are down");
            panel.line(TextSize.SMALL).text().append("You rise again when your friends slay a boss");
        } else if (ticksSinceBoss < SHOWN_TICKS && newestBoss() != Enemies.NO_ROW) {
            String name = enemyNames.get(world.enemies().kind[newestBoss()]);
            fading(view, ticksSinceBoss)
                    .line(TextSize.TITLE, Palette.DANGER)
                    .text()
                    .append("The ")
                    .append(name);
        } else if (ticksSinceWave < SHOWN_TICKS && run.wave.get() > 0) {
            fading(view, ticksSinceWave)
                    .line(TextSize.TITLE)
                    .text()
                    .append("Wave ")
                    .append(run.wave.get());
        }
    }

    // A predicted wipe may yet be taken back.
    private boolean isSurelyOver() {
        int ticksSinceWipe = Ticks.of(world.survival().restartSeconds()) - run.restartTicks.get();
        return run.isOver() && ticksSinceWipe >= Simulation.MAX_PREDICTED_MS * Ticks.PER_SECOND / 1000;
    }

    private void offerCards(View view) {
        Hands hands = world.hands();
        int pilot = view.pilot();
        Panel heading = view.panel(Anchor.CENTRE);
        heading.line(TextSize.TITLE, Palette.GOLD).text().append("Level ").append(hands.held.size(pilot) + 2);
        heading.line(TextSize.NORMAL).text().append(CardFace.INSTRUCTION);
        for (int i = 0; i < hands.offered.size(pilot); i++) {
            int upgrade = hands.offered.get(pilot, i);
            CardFace face = faces.get(upgrade);
            Card card = view.card(Keymap.CARDS.get(i), face.rarity().color);
            card.tag().append(face.rarity().name());
            card.title().append(face.title());
            card.body().append(face.description());
            if (hands.copiesHeld(pilot, upgrade) > 0) {
                card.body().append("\n\nYou hold ").append(hands.copiesHeld(pilot, upgrade));
            }
        }
    }

    private void showEnd(Panel panel) {
        Pilots pilots = world.pilots();
        panel.line(TextSize.TITLE, Palette.DANGER).text().append("The run is over");
        StringBuilder summary = panel.line(TextSize.NORMAL).text();
        Words.clock(summary.append("You reached wave ").append(run.wave.get()).append(" in "), run.ticks.get());
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isPresent(pilot)) {
                Line score = panel.line(TextSize.NORMAL, Colors.ofPilot(pilot));
                world.roster().appendName(pilot, score.text());
                score.detail().append("Level ").append(pilots.level[pilot]).append("    ");
                score.detail().append(pilots.kills[pilot]).append(pilots.kills[pilot] == 1 ? " kill" : " kills");
            }
        }
        int seconds = (run.restartTicks.get() + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND;
        panel.line(TextSize.SMALL, Colors.MUTED)
                .text()
                .append("The next run starts in ")
                .append(seconds);
    }

    private int newestBoss() {
        Enemies enemies = world.enemies();
        int newest = Enemies.NO_ROW;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.boss[enemy] != 0 && (newest == Enemies.NO_ROW || enemies.id[enemy] > enemies.id[newest])) {
                newest = enemy;
            }
        }
        return newest;
    }

    private static Panel fading(View view, int ticksShown) {
        return view.panel(Anchor.CENTRE)
                .faded(Math.min(Math.min(ticksShown, SHOWN_TICKS - ticksShown) / FADE_TICKS, 1));
    }
}
