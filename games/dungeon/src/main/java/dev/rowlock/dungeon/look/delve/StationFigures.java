package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.hub.Dummy;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.state.Table;
import java.util.Arrays;
import java.util.List;

/** Draws the hub's stations with their names, prompts a pilot who stands at one, and shows the dummy's tally. */
final class StationFigures {
    private static final int STONE = 0x5A5468;
    private static final int IRON = 0x33364A;
    private static final int WOOD = 0x6A4A30;

    private static final Model KEEPER = plinth().add(
                    Part.of(Outline.polygon(8, 0.5), 0.14, 1.2).tapered(0.45).colored(0x4A3E86))
            .add(Part.of(Outline.polygon(8, 0.2), 1.2, 1.45).colored(0xFFE9B8).glowing(0.8))
            .add(Part.of(Outline.polygon(8, 0.4), 1.45, 2.15).tapered(0).colored(0x4A3E86))
            .around(
                    3,
                    Part.of(Outline.rectangle(0.05, 0.36).moved(0.85, 0), 0.7, 1.25)
                            .glowing(0.8)
                            .spinning(0.12))
            .build('K');

    private static final Model STASH = plinth().add(
                    Part.of(Outline.rectangle(1.3, 0.85), 0.14, 0.65).colored(WOOD))
            .add(Part.of(Outline.rectangle(1.36, 0.9), 0.65, 0.7).glowing(0.8))
            .add(Part.of(Outline.rectangle(1.3, 0.85), 0.7, 0.95).tapered(0.8).colored(WOOD))
            .around(
                    2,
                    Part.of(Outline.rectangle(0.14, 0.92).moved(0.38, 0), 0.14, 0.98)
                            .tapered(0.9)
                            .glowing(0.2))
            .build('S');

    private static final Model ARMOURY = plinth().add(Part.of(Outline.rectangle(0.8, 0.6), 0.14, 0.55)
                    .tapered(0.55)
                    .colored(IRON))
            .add(Part.of(Outline.of(-0.6, -0.26, 0.3, -0.26, 0.85, 0, 0.3, 0.26, -0.6, 0.26), 0.55, 0.8)
                    .colored(0x7C84A4))
            .add(Part.of(Outline.rectangle(0.1, 0.4).moved(-0.35, 0), 1.25, 1.34)
                    .colored(Palette.GOLD)
                    .spinning(0.1))
            .add(Part.of(Outline.of(-0.6, 0, -0.3, -0.09, 0.55, -0.09, 0.8, 0, 0.55, 0.09, -0.3, 0.09), 1.25, 1.35)
                    .glowing(0.9)
                    .spinning(0.1))
            .build('A');

    private static final Model HANGAR = plinth().add(
                    Part.of(Outline.polygon(6, 0.8), 0.14, 0.24).tapered(0.9).colored(IRON))
            .around(
                    3,
                    Part.of(Outline.rectangle(0.16, 0.22).moved(0.85, 0), 0.14, 0.9)
                            .tapered(0.4)
                            .glowing(0.3))
            .add(Part.of(Outline.of(0.65, 0, -0.45, 0.5, -0.2, 0, -0.45, -0.5), 0.95, 1.15)
                    .tapered(0.4)
                    .glowing(0.8)
                    .spinning(0.1))
            .build('H');

    private static final Model QUARTERS = plinth().add(
                    Part.of(Outline.polygon(6, 0.85), 0.14, 0.6).tapered(0.9).colored(0x8A8070))
            .add(Part.of(Outline.rectangle(0.36, 0.1).moved(0, 0.72), 0.14, 0.58)
                    .colored(0xFFE9B8)
                    .glowing(1))
            .add(Part.of(Outline.polygon(6, 0.95), 0.6, 1.4).tapered(0.05))
            .add(Part.of(Outline.of(0, -0.03, 0.45, 0, 0, 0.03), 1.45, 1.75)
                    .colored(Palette.GOLD)
                    .glowing(0.4))
            .build('Q');

    private final World world;
    private final Stations stations;
    private final Dummy dummy;
    private final Scene scene;
    private final List<Figure> figures;

    StationFigures(World world, Delve delve, Scene scene) {
        this.world = world;
        this.scene = scene;
        stations = world.core().stations;
        dummy = delve.hub.dummy;
        figures = Arrays.stream(Station.values())
                .map(station -> figureOf(station, scene))
                .toList();
    }

    void draw() {
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            var model = figure.batch
                    .add(0, stations.x(figure.station), stations.y(figure.station))
                    .tint(figure.color);
            scene.light(model.x(), model.y(), 4, figure.color, 0.35f);
            scene.ring(model.x(), model.y(), Units.tiles(Stations.REACH), 0.04f, figure.color, 0.3f);
            scene.label(model.x(), model.y(), 1.9f, TextSize.SMALL, figure.color)
                    .text()
                    .append(figure.name);
        }
        drawTally(dummy.enemy());
    }

    void prompt(View view) {
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            if (stations.serves(figure.station, view.pilot())) {
                offer(view, figure);
                return;
            }
        }
    }

    /** The keeper needs no key: it lays out its cards for any pilot who is owed one. */
    private void offer(View view, Figure figure) {
        if (view.cursor().isShown() || world.arsenal().hands.isChoosing(view.pilot())) {
            return;
        }
        Line line = view.panel(Panel.Anchor.CENTRE).boxed().line(TextSize.NORMAL, figure.color);
        line.text().append(figure.offer);
        if (figure.station != Station.KEEPER) {
            line.prompt(Keys.INTERACT);
        }
    }

    private void drawTally(int enemy) {
        if (enemy == Table.NO_ROW) {
            return;
        }
        float x = Units.tiles(world.enemies().x[enemy]);
        float y = Units.tiles(world.enemies().y[enemy]);
        StringBuilder text =
                scene.label(x, y, 1.9f, TextSize.SMALL, Colors.TEXT).text();
        if (dummy.damage.get() == 0) {
            text.append("Dummy");
        } else {
            text.append(dummy.damage.get())
                    .append(" damage, ")
                    .append(dummy.damagePerSecond())
                    .append(" a second");
        }
    }

    private static Figure figureOf(Station station, Scene scene) {
        return switch (station) {
            case KEEPER ->
                new Figure(
                        station,
                        "Keeper",
                        "Gain a level, and I will deal you a card",
                        0xB09CFF,
                        scene.declare(KEEPER, 1));
            case STASH -> new Figure(station, "Stash", "Open your stash", Palette.GOLD, scene.declare(STASH, 1));
            case ARMOURY -> new Figure(station, "Armoury", "Choose your weapons", 0xFF9F4A, scene.declare(ARMOURY, 1));
            case HANGAR ->
                new Figure(station, "Hangar", "Choose a class, a hull and a drone", 0x4FD8E8, scene.declare(HANGAR, 1));
            case QUARTERS -> new Figure(station, "Quarters", "Swap characters", 0x6FD08C, scene.declare(QUARTERS, 1));
        };
    }

    private static ModelBuilder plinth() {
        return new ModelBuilder()
                .add(Part.of(Outline.polygon(8, 1.15), 0, 0.14).tapered(0.92).colored(STONE));
    }

    private record Figure(Station station, String name, String offer, int color, Batch<Model> batch) {}
}
