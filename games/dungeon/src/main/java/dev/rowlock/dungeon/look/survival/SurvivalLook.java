package dev.rowlock.dungeon.look.survival;

import dev.rowlock.dungeon.look.kit.ModeFacet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.survival.Survival;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.Optional;

/** Shows the arena, the waves and how runs end. */
public final class SurvivalLook implements ModeFacet {

    private final World world;
    private final Survival survival;
    private final Sounds<Cue> sounds;
    private final Scenery scenery;
    private final Notices notices;
    private final BestRun bestRun;

    /** Declares its models and sounds in the scene. */
    public SurvivalLook(World world, Survival survival, Scene scene, Senses senses) {
        this.world = world;
        this.survival = survival;
        sounds = senses.sounds(Cue.class);
        scenery = new Scenery(world, scene);
        notices = new Notices(world, survival);
        bestRun = new BestRun(world, survival.run);
    }

    @Override
    public void react(Events events, int event) {
        if (events.type(event) == world.events().wave) {
            sounds.of(Cue.WAVE).play();
        } else if (events.type(event) == world.events().runEnded) {
            sounds.of(Cue.RUN_ENDED).play();
        }
    }

    @Override
    public void drawPlace() {
        scenery.drawArena();
    }

    @Override
    public void draw() {
        scenery.drawBeacons();
    }

    @Override
    public void compose(View view) {
        showRun(view.panel(Panel.Anchor.TOP_RIGHT).boxed(), view.pilot());
        notices.compose(view);
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        return events.type(event) == world.events().runStarted
                ? Optional.of(new Moment("Run " + events.source(event) + " began", Colors.MUTED))
                : Optional.empty();
    }

    @Override
    public void keepScore() {
        bestRun.observe();
    }

    @Override
    public void keepScoreFrom(Presenter earlier) {
        if (earlier instanceof SurvivalLook same) {
            bestRun.copy(same.bestRun);
        }
    }

    @Override
    public Results results() {
        return bestRun.results();
    }

    private void showRun(Panel panel, int pilot) {
        int ticks = survival.run.ticks.get();
        int waveTicks = survival.spec.waveSeconds() * Ticks.PER_SECOND;
        Line wave = panel.line(TextSize.NORMAL);
        wave.text().append("Wave ").append(Math.max(survival.run.wave.get(), 1));
        Words.clock(wave.detail(), ticks);
        panel.bar(TextSize.SMALL, Palette.GOLD, (float) (ticks % waveTicks) / waveTicks, 11);
        Line kills = panel.line(TextSize.SMALL, Colors.MUTED);
        kills.text().append("Kills");
        kills.detail().append(world.pilots().kills[pilot]);
        int bossTicks = survival.spec.bosses().everySeconds() * Ticks.PER_SECOND;
        Line boss = panel.line(TextSize.SMALL, Colors.MUTED);
        boss.text().append("Next boss");
        Words.clock(boss.detail(), bossTicks - ticks % bossTicks + Ticks.PER_SECOND - 1);
    }
}
