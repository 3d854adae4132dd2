package dev.rowlock.dungeon.look.pet;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.look.foes.Skins;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pet.Menageries;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import java.util.List;
import java.util.stream.IntStream;

/** A square for every kind of enemy, of which those that the pilot has as pets can be called to follow. */
final class MenageriePage implements Page {
    private static final int COLUMNS = 6;

    private final Pets pets;
    private final List<String> names;
    private final List<Integer> colors;
    private final List<Icon> icons;
    private final List<Icon> silhouettes;
    private final int[] kinds;
    private final Command follow;

    MenageriePage(Enemies enemies, Pets pets, List<String> names, List<Skins.Skin> skins) {
        this.pets = pets;
        this.names = names;
        colors = skins.stream().map(Skins.Skin::color).toList();
        icons = skins.stream().map(skin -> Icon.of(skin.model())).toList();
        silhouettes = icons.stream().map(MenageriePage::silhouetteOf).toList();
        kinds = IntStream.range(0, enemies.kinds.size())
                .filter(kind -> enemies.breedOfKind(kind).isHostile())
                .toArray();
        follow = pets.follow.newCommand();
    }

    @Override
    public Tab tab() {
        return Tab.MENAGERIE;
    }

    @Override
    public void fill(int pilot, MenuPage page) {
        page.grid(COLUMNS)
                .heading()
                .append("Pets: ")
                .append(pets.menageries.count(pilot))
                .append(" of ")
                .append(kinds.length);
        for (int kind : kinds) {
            if (pets.menageries.has(pilot, kind)) {
                addPet(page, kind, pets.menageries.follower[pilot] == kind);
            } else {
                addGap(page, kind);
            }
        }
    }

    @Override
    public void choose(int pilot, int id, Verb verb, Intent intent) {
        intent.send(follow.set(pets.follow.kind, pets.menageries.follower[pilot] == id ? Menageries.NONE : id));
    }

    private static Icon silhouetteOf(Icon icon) {
        return Icon.of(
                '?',
                icon.layers().stream()
                        .flatMap(layer -> layer.outlines().stream())
                        .toArray(Outline[]::new));
    }

    private void addPet(MenuPage page, int kind, boolean follows) {
        MenuEntry entry = page.entry(kind, colors.get(kind))
                .icon(icons.get(kind))
                .marked(follows)
                .verb(Verb.FIRST, follows ? "Rest" : "Follow");
        entry.title().append("Mini ").append(names.get(kind));
        if (entry.isFocused()) {
            page.tooltip()
                    .line(TextSize.NORMAL, colors.get(kind))
                    .text()
                    .append("Mini ")
                    .append(names.get(kind));
            page.tooltip().line(TextSize.SMALL).text().append(follows ? "It follows you." : "It waits to be called.");
            page.tooltip().line(TextSize.SMALL, Colors.MUTED).text().append("A pet does no harm, and takes none.");
        }
    }

    private void addGap(MenuPage page, int kind) {
        MenuEntry entry =
                page.entry(kind, Palette.EMPTY).icon(silhouettes.get(kind)).dimmed(true);
        entry.title().append("Mini ").append(names.get(kind));
        if (entry.isFocused()) {
            page.tooltip()
                    .line(TextSize.NORMAL, Colors.MUTED)
                    .text()
                    .append("Mini ")
                    .append(names.get(kind));
            page.tooltip()
                    .line(TextSize.SMALL, Colors.MUTED)
                    .text()
                    .append("Not found yet. Very rarely, a slain enemy leaves its mini.");
        }
    }
}
