package dev.rowlock.dungeon.look.gadgets;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.hull.Fleet;
import dev.rowlock.dungeon.look.arsenal.StatText;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Tips;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.pilot.Ships;
import dev.rowlock.dungeon.look.skill.ClassPicker;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.IntStream;

/** The Drone Bay, which opens anywhere, with tabs of hulls and classes that can be chosen where the rules allow. */
final class BayMenu {
    static final Action OPEN = new Action("droneBay", "Drone Bay", Key.B, Key.PAD_SHIFT_LEFT_THUMB);

    private static final int DRONES_TAB = 0, HULLS_TAB = 1;

    private final World world;
    private final Fleet fleet;
    private final List<DroneFace> drones;
    private final List<HullFace> hulls;
    private final ClassPicker classes;
    private final Menu menu;
    private final Command swap;
    private final Command refit;

    BayMenu(World world, Scene scene, List<DroneFace> drones) {
        this.world = world;
        this.drones = drones;
        fleet = world.hulls().fleet;
        hulls = HullFace.of(fleet.kinds);
        classes = new ClassPicker(world);
        menu = scene.declareMenu();
        swap = world.drones().swap.newCommand();
        refit = world.hulls().refit.newCommand();
    }

    void compose(View view) {
        int pilot = view.pilot();
        if (menu.isOpen(pilot) && !isInterrupted(pilot)) {
            MenuPage page = menu.page(view);
            page.title().append(isAtHangar(pilot) ? "Hangar" : "Drone Bay");
            if (page.tab("Drones")) {
                listDrones(page, pilot);
            }
            if (page.tab("Hulls")) {
                listHulls(page, pilot);
            }
            if (page.tab("Classes")) {
                noteTimeToChoose(page, pilot);
                classes.list(page, pilot, fleet.canRefit(pilot));
            }
        } else if (fleet.choiceTicks[pilot] > 0 && fleet.canRefit(pilot)) {
            Line line =
                    view.panel(Panel.Anchor.BOTTOM).boxed().line(TextSize.SMALL).prompt(OPEN);
            line.text().append("Hull and class");
            appendChoiceTime(line.detail(), pilot, "");
        }
    }

    void steer(int pilot, Controller controller, Intent intent) {
        int chosen = menu.chosen(pilot, Verb.FIRST);
        if (chosen != Menu.NOTHING) {
            intent.send(
                    switch (menu.tab(pilot)) {
                        case DRONES_TAB -> swap.set(world.drones().swap.drone, chosen);
                        case HULLS_TAB -> refit.set(world.hulls().refit.hull, chosen);
                        default -> classes.choiceOf(chosen);
                    });
        }
        if (controller.wasPressed(OPEN) || (controller.wasPressed(Keys.INTERACT) && isAtHangar(pilot))) {
            if (menu.isOpen(pilot)) {
                menu.close(pilot);
            } else {
                menu.open(pilot, fleet.canRefit(pilot) ? HULLS_TAB : DRONES_TAB);
            }
        }
    }

    /** Cards that hold the match up need the screen and the keys. */
    private boolean isInterrupted(int pilot) {
        return world.survival().isPresent() && world.arsenal().hands.isChoosing(pilot);
    }

    private void listDrones(MenuPage page, int pilot) {
        if (!world.stage().isHub()) {
            page.note().append("A new drone starts uncharged");
        }
        for (int kind = 0; kind < drones.size(); kind++) {
            DroneFace face = drones.get(kind);
            boolean isCurrent = kind == world.drones().bays.kind[pilot];
            MenuEntry entry = page.entry(kind, face.color()).icon(face.icon()).marked(isCurrent);
            Tips.describe(page, entry.verb(Verb.FIRST, isCurrent ? "" : "Load"), face.name(), face.lines());
        }
    }

    private void noteTimeToChoose(MenuPage page, int pilot) {
        if (!fleet.canRefit(pilot)) {
            page.note()
                    .append(
                            switch (world.core().mode) {
                                case DELVE -> "Change at the hangar";
                                case SURVIVAL -> "Change as a run starts";
                                case ARENA -> "Change as your next life starts";
                            });
        } else {
            appendChoiceTime(page.note(), pilot, " to choose");
        }
    }

    private void listHulls(MenuPage page, int pilot) {
        boolean canRefit = fleet.canRefit(pilot);
        noteTimeToChoose(page, pilot);
        for (int kind = 0; kind < hulls.size(); kind++) {
            HullFace face = hulls.get(kind);
            boolean isCurrent = kind == fleet.hull[pilot];
            MenuEntry entry = page.entry(kind, Colors.ofPilot(pilot))
                    .icon(face.icon())
                    .marked(isCurrent)
                    .dimmed(!canRefit && !isCurrent);
            Tips.describe(page, entry.verb(Verb.FIRST, canRefit && !isCurrent ? "Fly" : ""), face.name(), face.lines());
        }
    }

    /** Between its fights the Arena holds the time at one tick, which is no deadline. */
    private void appendChoiceTime(StringBuilder text, int pilot, String suffix) {
        if (fleet.choiceTicks[pilot] > 1) {
            text.append(Words.secondsLeft(fleet.choiceTicks[pilot]))
                    .append(" s")
                    .append(suffix);
        }
    }

    private boolean isAtHangar(int pilot) {
        return world.core().stations.serves(Station.HANGAR, pilot);
    }

    private record HullFace(String name, Icon icon, List<String> lines) {
        static List<HullFace> of(Catalog<Modifiers> kinds) {
            List<String> names = Words.titles(kinds.ids());
            return IntStream.range(0, names.size())
                    .mapToObj(kind -> of(names.get(kind), kinds.ids().get(kind), StatText.lines(kinds.get(kind))))
                    .toList();
        }

        private static HullFace of(String name, String id, List<String> changes) {
            return new HullFace(
                    name, Icon.of(Ships.of(id)), changes.isEmpty() ? List.of("No weakness and no edge") : changes);
        }
    }
}
