package dev.rowlock.dungeon.look.character;

import dev.rowlock.dungeon.character.Characters;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import java.util.List;
import java.util.stream.Stream;

/** Lists a player's characters, living and fallen, and swaps to the one that they choose. */
final class QuartersMenu {
    private static final int NEW_CHARACTER = MenuPage.MAX_ENTRIES;

    private final Menu menu;
    private final List<Dossiers> dossiers;

    QuartersMenu(Menu menu, PilotSpec spec) {
        this.menu = menu;
        dossiers = Stream.generate(() -> new Dossiers(spec)).limit(Pilots.SEATS).toList();
    }

    boolean isOpen(int pilot) {
        return menu.isOpen(pilot);
    }

    void steer(int pilot, boolean interacts, Shelf shelf) {
        int chosen = menu.chosen(pilot, Verb.FIRST);
        if (chosen == NEW_CHARACTER) {
            shelf.create();
            menu.close(pilot);
        } else if (chosen != Menu.NOTHING) {
            shelf.choose(dossiers.get(pilot).shown().get(chosen).name());
            menu.close(pilot);
        } else if (interacts) {
            shelf.refresh();
            menu.toggle(pilot);
        }
    }

    void show(View view, Shelf shelf) {
        List<Dossier> all = dossiers.get(view.pilot()).of(shelf);
        int living = 0;
        for (int i = 0; i < all.size(); i++) {
            living += all.get(i).standing() == Dossier.Standing.LIVING ? 1 : 0;
        }
        MenuPage page = menu.page(view);
        page.title().append("Quarters");
        page.note().append(living).append(" of ").append(Characters.MAX_LIVING).append(" living");
        if (page.tab("Living")) {
            list(page, all, Dossier.Standing.LIVING, shelf);
            offerNew(page, living < Characters.MAX_LIVING);
            list(page, all, Dossier.Standing.UNREADABLE, shelf);
        }
        if (page.tab("Fallen")) {
            list(page, all, Dossier.Standing.FALLEN, shelf);
            if (page.entries().isEmpty()) {
                page.tooltip().line(TextSize.NORMAL, Colors.MUTED).text().append("Nobody has fallen yet.");
            }
        }
    }

    private static void list(MenuPage page, List<Dossier> all, Dossier.Standing standing, Shelf shelf) {
        for (int i = 0; i < Math.min(all.size(), NEW_CHARACTER - 1); i++) {
            Dossier dossier = all.get(i);
            if (dossier.standing() == standing) {
                boolean isPlaying = dossier.name().equals(shelf.playing());
                MenuEntry entry =
                        page.entry(i, standing.color).icon(standing.icon).marked(isPlaying);
                entry.title().append(dossier.name());
                entry.detail().append(dossier.summary());
                if (standing == Dossier.Standing.LIVING && !isPlaying) {
                    entry.verb(Verb.FIRST, "Play");
                }
                if (entry.isFocused()) {
                    dossier.describe(page.tooltip());
                }
            }
        }
    }

    private static void offerNew(MenuPage page, boolean hasRoom) {
        MenuEntry entry =
                page.entry(NEW_CHARACTER, Palette.GOLD).icon(Icons.STAR).dimmed(!hasRoom);
        entry.title().append("New character");
        if (hasRoom) {
            entry.verb(Verb.FIRST, "Begin");
        }
        if (entry.isFocused()) {
            page.tooltip()
                    .line(TextSize.NORMAL)
                    .text()
                    .append(hasRoom ? "Start again from level 1. The others wait here." : "Every bunk is taken.");
        }
    }

    /** One player's dossiers, made again only when their shelf's list has been replaced. */
    private static final class Dossiers {
        private final PilotSpec spec;
        private List<Shelf.Entry> entries = List.of();
        private List<Dossier> shown = List.of();

        Dossiers(PilotSpec spec) {
            this.spec = spec;
        }

        @SuppressWarnings("ReferenceEquality") // Comparing the documents themselves would allocate.
        List<Dossier> of(Shelf shelf) {
            if (entries != shelf.entries()) {
                entries = shelf.entries();
                shown = entries.stream().map(entry -> Dossier.of(entry, spec)).toList();
            }
            return shown;
        }

        List<Dossier> shown() {
            return shown;
        }
    }
}
