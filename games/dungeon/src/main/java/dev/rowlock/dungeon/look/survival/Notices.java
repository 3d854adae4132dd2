package dev.rowlock.dungeon.look.survival;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.mode.Banners;
import dev.rowlock.dungeon.look.mode.Scoreboard;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.dungeon.survival.Survival;
import dev.rowlock.dungeon.survival.SurvivalSpec;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Panel.Anchor;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;

/** The one thing that most needs a pilot's attention: the end of the run, being down, a boss or a new wave. */
final class Notices {
    private final World world;
    private final Run run;
    private final SurvivalSpec spec;
    private final List<String> enemyNames;
    private final Scoreboard scores;

    Notices(World world, Survival survival) {
        this.world = world;
        enemyNames = Words.titles(world.enemies().kinds.ids());
        run = survival.run;
        scores = new Scoreboard(world);
        spec = survival.spec;
    }

    void compose(View view) {
        int pilot = view.pilot();
        int ticksSinceBoss = run.ticks.get() % (spec.bosses().everySeconds() * Ticks.PER_SECOND);
        int ticksSinceWave = run.ticks.get() % (spec.waveSeconds() * Ticks.PER_SECOND);
        if (world.arsenal().hands.isChoosing(pilot)) {
            return;
        }
        if (isSurelyOver()) {
            showEnd(view.panel(Anchor.CENTRE).boxed());
        } else if (world.pilots().isPresent(pilot) && !world.pilots().isAlive(pilot)) {
            Panel panel = view.panel(Anchor.CENTRE);
            panel.line(TextSize.LARGE, Palette.DANGER).text().append("You are down");
            panel.line(TextSize.SMALL).text().append("You rise again when your friends slay a boss");
        } else if (ticksSinceBoss < Banners.SHOWN_TICKS && newestBoss() != Enemies.NO_ROW) {
            String name = enemyNames.get(world.enemies().kind[newestBoss()]);
            Banners.fading(view, ticksSinceBoss)
                    .line(TextSize.TITLE, Palette.DANGER)
                    .text()
                    .append("The ")
                    .append(name);
        } else if (ticksSinceWave < Banners.SHOWN_TICKS && run.wave.get() > 0) {
            Banners.fading(view, ticksSinceWave)
                    .line(TextSize.TITLE)
                    .text()
                    .append("Wave ")
                    .append(run.wave.get());
        }
    }

    private boolean isSurelyOver() {
        int ticksSinceWipe = Ticks.of(spec.restartSeconds()) - run.restartTicks.get();
        return run.isOver() && ticksSinceWipe >= Banners.SURE_TICKS;
    }

    private void showEnd(Panel panel) {
        panel.line(TextSize.TITLE, Palette.DANGER).text().append("The run is over");
        StringBuilder summary = panel.line(TextSize.NORMAL).text();
        Words.clock(summary.append("You reached wave ").append(run.wave.get()).append(" in "), run.ticks.get());
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            scores.note(pilot);
        }
        scores.show(panel);
        panel.line(TextSize.SMALL, Colors.MUTED)
                .text()
                .append("The next run starts in ")
                .append(Words.secondsLeft(run.restartTicks.get()));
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
}
