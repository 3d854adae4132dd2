package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.look.kit.Words;
import java.util.List;

/** What players read of dungeons, their bosses and where portals lead. */
final class Names {
    private final Stage stage;
    private final Portals portals;
    private final List<String> dungeons;
    private final List<String> bosses;

    Names(Stage stage, Delve delve) {
        this.stage = stage;
        portals = delve.portals;
        dungeons = withArticles(delve.dungeons.ids());
        bosses = withArticles(delve.spec.dungeons().values().stream()
                .map(DelveSpec.Dungeon::boss)
                .toList());
    }

    String dungeon(int dungeon) {
        return dungeons.get(dungeon);
    }

    String bossOf(int dungeon) {
        return bosses.get(dungeon);
    }

    StringBuilder destination(StringBuilder text, int portal) {
        return switch (portals.depth[portal]) {
            case Portals.HOME -> text.append("Home");
            case Portals.CREDITS -> text.append("The End");
            case 1 -> text.append(dungeon(portals.dungeon[portal]));
            default ->
                (stage.isHub()
                                ? text.append(dungeon(portals.dungeon[portal])).append(", floor ")
                                : text.append("Floor "))
                        .append(portals.depth[portal]);
        };
    }

    private static List<String> withArticles(List<String> ids) {
        return Words.titles(ids).stream().map(title -> "The " + title).toList();
    }
}
