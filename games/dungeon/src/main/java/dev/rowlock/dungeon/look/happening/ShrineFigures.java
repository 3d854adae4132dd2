package dev.rowlock.dungeon.look.happening;

import dev.rowlock.dungeon.happening.Blessings;
import dev.rowlock.dungeon.happening.Happenings;
import dev.rowlock.dungeon.happening.Shrines;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import java.util.List;
import java.util.Map;

/** Draws the shrines, and lists the blessings that a pilot is under. */
final class ShrineFigures {
    private static final Map<String, Integer> COLORS =
            Map.of("power", 0xFFB03A, "speed", 0x4FD8FF, "vitality", Palette.HEALTH);

    private final Shrines shrines;
    private final Blessings blessings;
    private final Scene scene;
    private final Batch<Model> batch;
    private final List<String> names;
    private final List<Integer> colors;

    ShrineFigures(Happenings happenings, Scene scene) {
        this.scene = scene;
        shrines = happenings.shrines;
        blessings = happenings.blessings;
        batch = scene.declare(Stonework.shrine(), shrines.capacity()).showing("shrines");
        names = Words.titles(blessings.kinds.ids());
        colors = blessings.kinds.ids().stream()
                .map(id -> COLORS.getOrDefault(id, Palette.EXPERIENCE))
                .toList();
    }

    int colorOf(int kind) {
        return colors.get(kind);
    }

    void draw() {
        for (int shrine = 0; shrine < shrines.size(); shrine++) {
            boolean isLit = isOpenHere(shrine);
            int color = colorOf(shrines.kind[shrine]);
            var figure = batch.add(shrine, shrines.x[shrine], shrines.y[shrine])
                    .tint(isLit ? color : Palette.EMPTY)
                    .row(shrine);
            if (isLit) {
                scene.ring(figure.x(), figure.y(), Units.tiles(Shrines.REACH), 0.06f, color, 0.7f);
                scene.light(figure.x(), figure.y(), 4, color, 0.6f);
                scene.label(figure.x(), figure.y(), 2.2f, TextSize.SMALL, color)
                        .text()
                        .append("Shrine of ")
                        .append(names.get(shrines.kind[shrine]));
            }
        }
    }

    void compose(View view) {
        for (int kind = 0; kind < names.size(); kind++) {
            int ticks = blessings.ticksLeft(view.pilot(), kind);
            if (ticks > 0) {
                Line bar = view.panel(Panel.Anchor.TOP_LEFT)
                        .bar(
                                TextSize.SMALL,
                                Colors.mix(colorOf(kind), 0, 0.3f),
                                (float) ticks / blessings.fullTicks,
                                9);
                bar.text().append(names.get(kind));
                bar.detail().append(Words.secondsLeft(ticks));
            }
        }
    }

    private boolean isOpenHere(int shrine) {
        for (int i = 0; i < scene.views().size(); i++) {
            if (shrines.isOpenTo(shrine, scene.views().get(i).pilot())) {
                return true;
            }
        }
        return false;
    }
}
