package dev.rowlock.dungeon.look.character;

import dev.rowlock.dungeon.character.Characters;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Tips;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.pilot.PilotSpec;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the menu says about one saved character. Its file may have been edited, so nothing in it is taken on trust. */
record Dossier(String name, Standing standing, String summary, List<String> lines) {
    static Dossier of(Shelf.Entry entry, PilotSpec spec) {
        ProfileDocument document = entry.document();
        if (document == null) {
            String why = "This file is damaged, or from a newer version. It is left as it is.";
            return new Dossier(entry.name(), Standing.UNREADABLE, "Unreadable", List.of(why));
        }
        int level = spec.levelAt(number(document, Characters.EXPERIENCE));
        var lines = new ArrayList<String>();
        lines.add("Best depth " + number(document, Characters.BEST_DEPTH));
        lines.add("Kills " + number(document, Characters.KILLS));
        addIds(lines, "Class", document.parts().get(Classes.SAVED_AS));
        addIds(lines, "Hull", document.parts().get(Characters.HULL));
        addIds(lines, "Loadout", document.parts().get(Characters.LOADOUT));
        addIds(lines, "Upgrades", document.parts().get(Characters.UPGRADES));
        return new Dossier(
                entry.name(), document.isRetired() ? Standing.FALLEN : Standing.LIVING, "Level " + level, lines);
    }

    void describe(Panel tooltip) {
        tooltip.line(TextSize.NORMAL, standing.color).text().append(name);
        Tips.addLines(tooltip, lines, Colors.TEXT);
    }

    private static int number(ProfileDocument document, String part) {
        return document.parts().get(part) instanceof Long number ? number.intValue() : 0;
    }

    private static void addIds(List<String> lines, String label, @Nullable Object part) {
        List<String> ids = idsIn(part).toList();
        if (!ids.isEmpty()) {
            lines.add(label + ": " + String.join(", ", Words.titles(ids)));
        }
    }

    private static Stream<String> idsIn(@Nullable Object value) {
        if (value instanceof Map<?, ?> record) {
            return idsIn(record.values());
        }
        if (value instanceof Collection<?> values) {
            return values.stream().flatMap(Dossier::idsIn);
        }
        return value instanceof String id && !id.isEmpty() ? Stream.of(PlainText.of(id)) : Stream.empty();
    }

    @SuppressWarnings("ImmutableEnumChecker") // An icon never changes.
    enum Standing {
        LIVING(Palette.HEALTH, Icons.PERSON),
        FALLEN(Colors.MUTED, Icons.SKULL),
        UNREADABLE(Palette.DANGER, Icons.LOCK);

        final int color;
        final Icon icon;

        Standing(int color, Icon icon) {
            this.color = color;
            this.icon = icon;
        }
    }
}
