package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.arsenal.Arsenal;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.loadout.Mount;
import dev.rowlock.dungeon.loadout.Quartermaster;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Tips;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.weapon.Fault;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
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
import java.util.stream.Stream;

/** Lets a pilot look at their loadout anywhere, and change it where the rules allow. */
final class LoadoutMenu implements Facet {
    static final Action OPEN = new Action("loadout", "Loadout", Key.TAB, Key.PAD_EAST);

    private static final int COLUMNS = 5;

    /** An entry's id is its mount's number times this, plus one more than its ware's. */
    private static final int IDS_PER_MOUNT = 512;

    private final World world;
    private final Arsenal arsenal;
    private final Quartermaster quartermaster;
    private final Mode mode;
    private final CardTable cards;
    private final Menu menu;
    private final Command command;
    private final List<WeaponFace> faces;
    private final List<Ware> weapons;
    private final List<Ware> mods;
    private final List<Ware> perks;
    private final UnlockNews unlocks;

    LoadoutMenu(World world, Scene scene, List<WeaponFace> faces, CardTable cards) {
        this.cards = cards;
        this.faces = faces;
        this.world = world;
        arsenal = world.arsenal();
        quartermaster = arsenal.quartermaster;
        mode = world.core().mode;
        menu = scene.declareMenu();
        command = arsenal.choose.newCommand();
        weapons = Ware.weapons(arsenal.armoury, faces, mode == Mode.SURVIVAL);
        mods = Ware.mods(arsenal.armoury);
        perks = Ware.perks(arsenal.armoury);
        unlocks = new UnlockNews(
                world,
                scene,
                Stream.of(weapons, mods, perks).flatMap(List::stream).toList());
    }

    boolean isOpen(int pilot) {
        return menu.isOpen(pilot);
    }

    @Override
    public void compose(View view) {
        int pilot = view.pilot();
        if (!world.pilots().isPresent(pilot)) {
            return;
        }
        if (menu.isOpen(pilot)) {
            fill(menu.page(view), pilot);
        } else if (mode != Mode.DELVE && quartermaster.serves(pilot)) {
            invite(view.panel(Panel.Anchor.BOTTOM_LEFT).boxed(), arsenal.loadouts.refitTicks[pilot]);
        }
        unlocks.compose(view);
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(OPEN) || (controller.wasPressed(Keys.INTERACT) && quartermaster.serves(pilot))) {
            menu.toggle(pilot);
        }
        int id = menu.chosen(pilot, Verb.FIRST);
        if (id != Menu.NOTHING) {
            intent.send(arsenal.choose.fill(command, Mount.ALL.get(id / IDS_PER_MOUNT), id % IDS_PER_MOUNT - 1));
        }
    }

    private static void invite(Panel panel, int ticksLeft) {
        Line line = panel.line(TextSize.SMALL, Palette.GOLD).prompt(Keys.INTERACT);
        line.text().append("Choose weapons");
        if (ticksLeft >= Ticks.PER_SECOND) {
            Words.clock(line.detail(), ticksLeft);
        }
    }

    private void fill(MenuPage page, int pilot) {
        page.title().append("Loadout");
        if (!quartermaster.serves(pilot)) {
            page.note()
                    .append(
                            switch (mode) {
                                case SURVIVAL -> "Change it when you next level up";
                                case DELVE -> "Change it at the armoury";
                                case ARENA -> "Change it when you next go down";
                            });
        } else if (mode == Mode.DELVE) {
            page.note().append("Renown ").append(arsenal.loadouts.renown[pilot]);
        }
        if (page.tab("First weapon")) {
            offer(page, pilot, Mount.FIRST_WEAPON, weapons);
            offer(page, pilot, Mount.FIRST_MOD, mods);
        }
        if (page.tab("Second weapon")) {
            offer(page, pilot, Mount.SECOND_WEAPON, weapons);
            offer(page, pilot, Mount.SECOND_MOD, mods);
        }
        if (page.tab("Perk")) {
            offer(page, pilot, Mount.PERK, perks);
        }
        if (mode != Mode.ARENA && page.tab("Cards")) {
            cards.list(page, pilot);
        }
    }

    private void head(StringBuilder heading, int pilot, Mount mount) {
        if (!mount.isWeapon()) {
            heading.append(mount == Mount.PERK ? "Perk" : "Mod");
            return;
        }
        heading.append("Weapon");
        int carried = arsenal.guns.weapon[Guns.of(pilot, mount == Mount.FIRST_WEAPON ? 0 : 1)];
        // Only worn gear puts anything but the pilot's choice in a slot.
        if (carried != arsenal.loadouts.column(mount)[pilot]) {
            heading.append(", for when you take off the ")
                    .append(faces.get(carried).title())
                    .append(" that you wear");
        }
    }

    private void offer(MenuPage page, int pilot, Mount mount, List<Ware> wares) {
        head(page.grid(COLUMNS).heading(), pilot, mount);
        for (int i = 0; i < wares.size(); i++) {
            offer(page, pilot, mount, wares.get(i));
        }
        if (mount != Mount.FIRST_WEAPON) {
            offer(page, pilot, mount, Ware.NOTHING);
        }
    }

    private void offer(MenuPage page, int pilot, Mount mount, Ware ware) {
        Fault fault = quartermaster.faultOf(pilot, mount, ware.number());
        boolean isCarried = arsenal.loadouts.column(mount)[pilot] == ware.number();
        MenuEntry entry = page.entry(Mount.ALL.indexOf(mount) * IDS_PER_MOUNT + ware.number() + 1, ware.color())
                .icon(ware.icon())
                .marked(isCarried)
                .dimmed(fault != Fault.NONE);
        entry.title().append(ware.title());
        if (fault == Fault.LOCKED) {
            entry.detail().append(ware.renown());
        } else if (fault == Fault.NONE && !isCarried && quartermaster.serves(pilot)) {
            entry.verb(Verb.FIRST, "Equip");
        }
        if (entry.isFocused()) {
            describe(page.tooltip(), ware, fault);
        }
    }

    private static void describe(Panel tooltip, Ware ware, Fault fault) {
        tooltip.line(TextSize.LARGE, ware.color()).text().append(ware.title());
        Tips.addLines(tooltip, ware.lines(), Colors.TEXT);
        if (fault == Fault.LOCKED) {
            tooltip.line(TextSize.SMALL, Palette.GOLD)
                    .text()
                    .append("Unlocks at renown ")
                    .append(ware.renown())
                    .append(", which levels and bosses earn.");
        } else if (fault != Fault.NONE) {
            tooltip.line(TextSize.SMALL, Palette.GOLD).text().append(fault.sentence());
        }
    }
}
