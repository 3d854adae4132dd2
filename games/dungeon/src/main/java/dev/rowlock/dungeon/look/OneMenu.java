package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import java.util.List;

/** The menu that a pilot can open anywhere, made of the features' pages. */
final class OneMenu implements Facet {
    private static final List<Verb> VERBS = List.of(Verb.values());

    private final World world;
    private final Menu menu;
    private final List<Page> pages;
    private final List<Page.Tab> tabs;

    OneMenu(World world, Scene scene, List<Facet> facets) {
        this.world = world;
        menu = scene.declareMenu();
        pages = facets.stream().flatMap(facet -> facet.pages().stream()).toList();
        tabs = pages.stream().map(Page::tab).distinct().sorted().toList();
    }

    @Override
    public void compose(View view) {
        if (!menu.isOpen(view.pilot())) {
            return;
        }
        MenuPage page = menu.page(view);
        world.roster().appendName(view.pilot(), page.title());
        for (int i = 0; i < tabs.size(); i++) {
            if (page.tab(tabs.get(i).title)) {
                fill(view.pilot(), tabs.get(i), page);
            }
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        for (int i = 0; i < VERBS.size(); i++) {
            int id = menu.chosen(pilot, VERBS.get(i));
            if (id != Menu.NOTHING) {
                pages.get(id / Page.MAX_IDS).choose(pilot, id % Page.MAX_IDS, VERBS.get(i), intent);
            }
        }
        if (controller.wasPressed(Keys.MENU) && !pages.isEmpty()) {
            menu.toggle(pilot);
        }
    }

    private void fill(int pilot, Page.Tab tab, MenuPage page) {
        for (int i = 0; i < pages.size(); i++) {
            if (pages.get(i).tab() == tab) {
                page.countIdsFrom(i * Page.MAX_IDS);
                pages.get(i).fill(pilot, page);
            }
        }
    }
}
