package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.waypoint.Waypoints;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import java.util.List;

/** The stone in the hub, and its menu of waypoints and difficulties. */
final class Waystone {
    private static final int WAYPOINTS_TAB = 0;
    /** An entry's id is its dungeon times this, plus its floor. */
    private static final int ID_STRIDE = DelveSpec.MAX_FLOORS + 1;

    private final Delve delve;
    private final Waypoints waypoints;
    private final Wording wording;
    private final Scene scene;
    private final Batch<Model> stone;
    private final Menu menu;
    private final Command aim;
    private final Command choose;

    Waystone(Campaign campaign, Wording wording, Scene scene) {
        delve = campaign.delve();
        waypoints = campaign.quests().waypoints;
        this.wording = wording;
        this.scene = scene;
        stone = scene.declare(Models.WAYSTONE, 1);
        menu = scene.declareMenu();
        aim = waypoints.aim.newCommand();
        choose = delve.chooseDifficulty.newCommand();
    }

    void draw() {
        int color = colorOf(delve.journey.difficulty.get());
        var figure = stone.add(0, delve.hub.waystoneX(), delve.hub.waystoneY()).tint(color);
        scene.light(figure.x(), figure.y(), 4, color, 0.35f);
        scene.ring(figure.x(), figure.y(), Units.tiles(Stations.REACH), 0.04f, color, 0.3f);
        scene.label(figure.x(), figure.y(), 2.4f, TextSize.SMALL, color).text().append("Waystone");
    }

    void compose(View view) {
        int pilot = view.pilot();
        if (!delve.hub.isAtWaystone(pilot)) {
            return;
        }
        if (menu.isOpen(pilot)) {
            MenuPage page = menu.page(view);
            page.title().append("Waystone");
            page.note().append(delve.difficulty().name());
            if (page.tab("Waypoints")) {
                listWaypoints(page, pilot);
            }
            if (page.tab("Difficulty")) {
                listDifficulties(page);
            }
        } else if (!view.cursor().isShown()) {
            Line line = view.panel(Panel.Anchor.CENTRE).boxed().line(TextSize.NORMAL, QuestsLook.STORY);
            line.prompt(Keys.INTERACT).text().append("Choose a waypoint or a difficulty");
        }
    }

    void steer(int pilot, Controller controller, Intent intent) {
        int chosen = menu.chosen(pilot, Verb.FIRST);
        if (chosen != Menu.NOTHING) {
            intent.send(
                    menu.tab(pilot) == WAYPOINTS_TAB
                            ? aim.set(waypoints.aim.dungeon, chosen / ID_STRIDE)
                                    .set(waypoints.aim.floor, chosen % ID_STRIDE)
                            : choose.set(delve.chooseDifficulty.difficulty, chosen));
        }
        if (controller.wasPressed(Keys.INTERACT) && delve.hub.isAtWaystone(pilot)) {
            menu.toggle(pilot);
        }
    }

    private void listWaypoints(MenuPage page, int pilot) {
        for (int dungeon = 0; dungeon < delve.dungeons.size(); dungeon++) {
            page.list().heading().append("The ").append(wording.dungeon(dungeon));
            int floor = delve.spec.maxDepth() + 1;
            while (floor > Waypoints.FIRST_FLOOR) {
                floor = waypoints.deepestUpTo(pilot, dungeon, floor - 1);
                listWaypoint(page, dungeon, floor);
            }
        }
    }

    private void listWaypoint(MenuPage page, int dungeon, int floor) {
        boolean isCurrent = delve.portals.depth[Portals.into(dungeon)] == floor;
        MenuEntry entry = page.entry(dungeon * ID_STRIDE + floor, QuestsLook.STORY)
                .icon(Icons.FLAG)
                .marked(isCurrent)
                .verb(Verb.FIRST, isCurrent ? "" : "Start here");
        entry.title().append("Floor ").append(floor);
        if (entry.isFocused()) {
            Panel tooltip = page.tooltip();
            StringBuilder title =
                    tooltip.line(TextSize.NORMAL, QuestsLook.STORY).text();
            title.append("The ")
                    .append(wording.dungeon(dungeon))
                    .append(", floor ")
                    .append(floor);
            tooltip.line(TextSize.SMALL).text().append(isCurrent ? "Its portal leads here" : "Points its portal here");
            tooltip.line(TextSize.SMALL, Colors.MUTED).text().append("Friends can come along without it");
        }
    }

    private void listDifficulties(MenuPage page) {
        List<DelveSpec.Difficulty> difficulties = delve.spec.difficulties();
        for (int number = 0; number < difficulties.size(); number++) {
            DelveSpec.Difficulty difficulty = difficulties.get(number);
            boolean isCurrent = number == delve.journey.difficulty.get();
            MenuEntry entry = page.entry(number, colorOf(number))
                    .icon(Icons.SKULL)
                    .marked(isCurrent)
                    .verb(Verb.FIRST, isCurrent ? "" : "Choose");
            entry.title().append(difficulty.name());
            if (entry.isFocused()) {
                Panel tooltip = page.tooltip();
                tooltip.line(TextSize.NORMAL, entry.color()).text().append(difficulty.name());
                showFactor(tooltip, "Enemy health", difficulty.healthFactor());
                showFactor(tooltip, "Enemy damage", difficulty.damageFactor());
                tooltip.line(TextSize.SMALL, Colors.MUTED).text().append("Harder ones drop more legendary gear");
                tooltip.line(TextSize.SMALL, Colors.MUTED).text().append("Each has its own waypoints");
            }
        }
    }

    private static void showFactor(Panel panel, String name, int factor) {
        Line line = panel.line(TextSize.SMALL);
        line.text().append(name);
        line.detail().append(Words.percent(factor)).append('%');
    }

    private static int colorOf(int difficulty) {
        return Colors.mix(QuestsLook.STORY, Palette.DANGER, (float) difficulty / (DelveSpec.MAX_DIFFICULTIES - 1));
    }
}
