package dev.rowlock.dungeon.look.gadgets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.look.loot.Player;
import dev.rowlock.dungeon.loot.Hoard;
import dev.rowlock.dungeon.pilot.Conditions;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GadgetsLookTest {
    private final Sandbox game = new Sandbox(1);
    private final Player player = new Player(game);

    @Test
    void launchingADecoyRumblesThePadAndShowsTheDrone() {
        player.press(Key.PAD_SHIFT_RIGHT_TRIGGER);

        assertTrue(player.view().motors().heavy() > 0);
        assertTrue(player.scene().spotOf(new Subject("drones", 0)).isPresent());
        assertTrue(player.hud().contains("Decoy out"), player.hud());
    }

    @Test
    void theBayOffersHullsAtTheStartOfARunAndDronesAtAnyTime() {
        assertTrue(player.hud().contains("Hull and class"));
        Stream.of(Key.B, Key.PAD_SOUTH, Key.PAD_EAST).forEach(player::press);
        assertEquals(1350, game.pilots.maxHp(0));

        game.tick(20 * 60);
        Stream.of(Key.B, Key.PAD_DOWN, Key.PAD_SOUTH, Key.PAD_EAST).forEach(player::press);
        assertTrue(player.hud().contains("Mender 34 s"), player.hud());
        assertFalse(player.hud().contains("Hull and class"));
    }

    @Test
    void aGamepadChoosesAHullAtTheHangar() {
        Sandbox hub = Sandbox.delve(Expedition.DESERTED, 1, 1);
        new Hoard(hub).standAt(Station.HANGAR, 0);
        Stream.of(Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_SOUTH).forEach(new Player(hub)::press);

        assertEquals(800, hub.pilots.maxHp(0));
    }

    @Test
    void everyHullHasASilhouetteOfItsOwn() {
        int hulls = game.world.hulls().fleet.kinds.size();

        assertEquals(
                hulls,
                IntStream.range(0, hulls)
                        .mapToObj(hull -> shownWith(game.world.hulls().fleet.hull, hull))
                        .distinct()
                        .count());
    }

    @Test
    void aPinASilenceAndAStunEachShowOnThePilotAndOnTheirHud() {
        Conditions conditions = game.pilots.conditions;
        int plain = player.models().size();

        assertEquals(plain + 1, shownWith(conditions.pinnedTicks, 9).size());
        assertEquals(plain + 2, shownWith(conditions.silencedTicks, 9).size());
        assertEquals(plain + 3, shownWith(conditions.stunnedTicks, 9).size());
        assertTrue(Stream.of("Pinned", "Silenced", "Stunned").allMatch(player.hud()::contains));
    }

    private List<Model> shownWith(int[] column, int value) {
        column[0] = value;
        player.draw();
        return player.models();
    }
}
