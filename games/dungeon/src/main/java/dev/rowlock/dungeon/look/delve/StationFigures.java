package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.hub.Dummy;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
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
                        scene.declare(StationModels.KEEPER, 1));
            case STASH ->
                new Figure(station, "Stash", "Open your stash", Palette.GOLD, scene.declare(StationModels.STASH, 1));
            case ARMOURY ->
                new Figure(
                        station, "Armoury", "Choose your weapons", 0xFF9F4A, scene.declare(StationModels.ARMOURY, 1));
            case HANGAR ->
                new Figure(
                        station,
                        "Hangar",
                        "Choose a class, a hull and a drone",
                        0x4FD8E8,
                        scene.declare(StationModels.HANGAR, 1));
            case QUARTERS ->
                new Figure(station, "Quarters", "Swap characters", 0x6FD08C, scene.declare(StationModels.QUARTERS, 1));
        };
    }

    private record Figure(Station station, String name, String offer, int color, Batch<Model> batch) {}
}
