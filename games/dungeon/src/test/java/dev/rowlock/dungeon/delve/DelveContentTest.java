package dev.rowlock.dungeon.delve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.floor.Blueprint;
import dev.rowlock.dungeon.floor.Lair;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DelveContentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /dungeons/loom/boss    | 'wever' | at dungeons.loom.boss: there is no enemy "wever"; the nearest is "weaver".
            /dungeons/loom/boss    | 'dummy' | at dungeons.loom.boss: "dummy" cannot be fought; name a hostile enemy.
            /dungeons/loom/portal  | 1       | : dungeons.loom.portal must be a digit of the hub's plan that no other dungeon has.
            /dungeons/loom/portal  | 9       | : dungeons.loom.portal must be a digit of the hub's plan that no other dungeon has.
            /styles/cavrns         | {'weight': 1, 'fromDepth': 1, 'noticeFactor': 1} | at styles: there is no style "cavrns"; the nearest is "caverns".
            /styles                | {}      | : at least one style must have a fromDepth of 1.
            /garrison/enemies      | {'drone': {'weight': 1, 'fromDepth': 2}} | at garrison: at least one enemy must have a fromDepth of 1.
            /garrison/enemies      | {'warden': {'weight': 1, 'fromDepth': 1}} | at garrison.enemies.warden: it must name an enemy of radius 1 at most that is no boss or dummy.
            /floors/minTunnelWidth | 1       | at floors.minTunnelWidth: it must be a whole number from 2 to 4, not 1.
            """)
    void contentThatBreaksARuleIsRefusedAtLoad(String pointer, String value, String message) {
        Content content = new Edit(Expedition.PRACTICE)
                .set(DelveSpec.FILE, pointer, value)
                .content();

        ContentException refusal = assertThrows(ContentException.class, () -> new Expedition(content, 1, 1));

        assertEquals(DelveSpec.FILE + (message.startsWith(":") ? "" : " ") + message, refusal.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8  | '#.............#'  | rows[8] must be 16 tiles long, as the first is
            8  | '...............#' | tile 0 of rows[8] must be a wall, as it is on the edge
            8  | '#......+.......#' | tile 7 of rows[8] is a gate, but not on the edge
            8  | '#######.########' | tile 7 of rows[8] is cut off; leave ways at least 2 tiles wide
            8  | '#..B...........#' | the plan must have exactly one "B"
            8  | '#..?...........#' | the plan has a "?"; use only #*.,B><+
            5  | '#......B.#.....#' | the "B" needs 2 tiles of floor on every side
            10 | '################' | a lair needs a gate: a run of "+" in its outer wall
            10 | '###++##++#######' | each side of a lair may have one gate, at least 2 tiles wide and clear of the corners
            """)
    void aLairThatCouldNotBePlayedIsRefused(int row, String tiles, String message) {
        Delve delve = new Expedition(Expedition.PRACTICE, 1, 1).delve;
        var rows = new ArrayList<>(delve.dungeons
                .get(delve.dungeons.ids().indexOf("practice"))
                .lair()
                .plan()
                .rows());
        rows.set(row, tiles);

        var refusal = assertThrows(IllegalArgumentException.class, () -> new Lair(new Blueprint(rows)));

        assertEquals(message, refusal.getMessage());
    }

    @Test
    void theLargestNumbersOverflowNothing() {
        var edit = new Edit(Expedition.PRACTICE).set(DelveSpec.FILE, "/maxDepth", "1000");
        for (var limit : Map.of(
                        "/floors/roomsPerDepth", "16",
                        "/garrison/perRoom", "30",
                        "/garrison/perRoomPerDepth", "4",
                        "/garrison/enemiesPerExtraPilot", "4",
                        "/garrison/maxEnemies", "400",
                        "/garrison/ambushChance", "1",
                        "/garrison/healthPerDepth", "10",
                        "/garrison/damagePerDepth", "10",
                        "/garrison/bossHealthPerExtraPilot", "4",
                        "/dungeons/bastion/healthFactor", "100")
                .entrySet()) {
            edit = edit.set(DelveSpec.FILE, limit.getKey(), limit.getValue());
        }

        var trip = new Expedition(edit.content(), 1, Pilots.SEATS).goTo("bastion", 1000);

        assertEquals(100 * 36_000, trip.enemies.hp[trip.boss()]);
        assertTrue(trip.enemies.size() > 300 && trip.enemies.size() <= 401);
        trip.game.tick(60);
    }
}
