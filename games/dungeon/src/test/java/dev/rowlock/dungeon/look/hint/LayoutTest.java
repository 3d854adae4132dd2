package dev.rowlock.dungeon.look.hint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.gear.Kit;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.sim.hud.HudPainter;
import dev.rowlock.sim.hud.Prompts;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    private static final int HEIGHT = 720;

    @ParameterizedTest
    @CsvSource({
        "survival,1280",
        "survival,640",
        "arena,1280",
        "arena,640",
        "hub,1280",
        "hub,640",
        "floor,1280",
        "floor,640"
    })
    void nothingOnABusyHudOverlapsAloneOrSplitOnKeyboardOrGamepad(String place, int width) {
        Sandbox game = switch (place) {
            case "survival" -> new Sandbox(4);
            case "arena" -> Sandbox.arena(Sandbox.BUILT_IN, 1, 4);
            case "hub" -> Sandbox.delve(Expedition.DESERTED, 1, 4);
            default -> Expedition.below(4).game;
        };
        game.world.classes().grantedBy(pilot -> 0);
        game.world.loot().apply(0, game.world.loot().items.kinds.ids().indexOf("adrenaline"));
        var screen = new Screen(game);
        screen.steer();
        screen.draw();

        assertNoClashes(screen.view(0), width, false);
        assertNoClashes(screen.view(0), width, true);
    }

    @Test
    void aPickupAndABossesUnlocksOverlapNeitherTheQuestsNorTheParty() {
        var trip = new Expedition(Expedition.DESERTED, 1, 2);
        Sandbox game = trip.game;
        Quests quests = game.world.campaign().orElseThrow().quests();
        People people = quests.talks.people;
        for (int call = quests.dealings.nextCall(0); call != People.NOBODY; call = quests.dealings.nextCall(0)) {
            game.pilots.place(0, people.x[call], people.y[call]);
            game.send(0, quests.interact.newCommand());
        }
        trip.goTo("bastion", 1);
        var screen = new Screen(game);
        screen.drawAfter(10);
        game.world.loot().apply(0, game.world.loot().items.kinds.ids().indexOf("adrenaline"));
        game.world.arsenal().loadouts.renown[0] = 7;
        new Kit(game).lay("pulsePistol", Rarity.COMMON, 1, 0);
        game.tick(1);
        screen.draw();

        assertEquals(2, quests.log.activeCount(0));
        assertTrue(screen.hud(0).contains("Unlocked") && screen.hud(0).contains("Common Pulse Pistol"));
        assertNoClashes(screen.view(0), 1280, false);
    }

    private static void assertNoClashes(View view, int width, boolean isOnPad) {
        var outlines = new Outlines();
        float zoom = HudPainter.zoomToFit(view, width, HEIGHT);
        new HudPainter(outlines, new Defaults(isOnPad)).draw(view, 0, 0, width / zoom, HEIGHT / zoom, HEIGHT / zoom);

        assertTrue(outlines.size() > 20);
        assertEquals(List.of(), outlines.clashes());
        assertEquals(List.of(), outlines.clipped);
    }

    private record Defaults(boolean isOnPad) implements Prompts {
        @Override
        public String key(Action action) {
            return action.defaults().stream()
                    .filter(key -> key.isPad() == isOnPad)
                    .map(key -> key.name().startsWith("PAD_STICK") ? "Left stick" : key.label())
                    .findFirst()
                    .orElse("");
        }

        @Override
        public String key(MenuKey key) {
            return "";
        }
    }
}
