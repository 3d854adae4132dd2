package dev.rowlock.dungeon.look.character;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.core.Station;
import dev.rowlock.dungeon.core.Stations;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class QuartersMenuTest {
    private final Sandbox match = Sandbox.delve(Sandbox.BUILT_IN, 1, 1);
    private final Director director =
            Director.of(scene -> Sandbox.GAME.presenter(match.world, scene)).orElseThrow();
    private final Controller controller = new Controller(Sandbox.GAME.actions());
    private final FakeShelf shelf = new FakeShelf();

    QuartersMenuTest() {
        director.follow(0);
    }

    @Test
    void aGamepadAloneSwapsCharactersOrBeginsANewOne() {
        open();
        assertEquals(List.of("Ann Level 1", "Bo Level 3", "New character ", "Cy Unreadable"), rows());
        press(Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_SOUTH);
        assertFalse(view().cursor().isShown());

        open();
        press(Key.PAD_DOWN, Key.PAD_DOWN, Key.PAD_SOUTH);

        assertEquals(List.of("Bo", "(new)"), shelf.requests);
    }

    @Test
    void theFallenHaveARecordAndCannotBePlayed() {
        open();

        press(Key.PAD_RIGHT_BUMPER, Key.PAD_SOUTH);

        assertEquals(List.of("Di Level 3"), rows());
        assertTrue(view().cursor().page().tooltip().lines().stream()
                .anyMatch(line -> line.text().toString().equals("Best depth 4")));
        assertEquals(List.of(), shelf.requests);
    }

    @Test
    void noSixthCanBeBegun() {
        List.of("Ed", "Flo", "Gus").forEach(name -> shelf.entries.add(0, entry(name, false, 0)));
        open();

        press(Key.PAD_UP, Key.PAD_UP, Key.PAD_SOUTH);

        assertEquals("5 of 5 living", view().cursor().page().note().toString());
        assertEquals(List.of(), shelf.requests);
    }

    @Test
    void itOpensOnlyAtTheQuarters() {
        controller.tap(Keys.INTERACT);
        frame();

        assertFalse(view().cursor().isShown());
    }

    @Test
    void aPilotWhoIsNotBeingSavedIsToldSo() {
        frame();
        assertFalse(hudSays("Not being saved"));

        shelf.playing = "";
        frame();

        assertTrue(hudSays("Not being saved"));
    }

    private boolean hudSays(String words) {
        return view().panels().stream()
                .flatMap(panel -> panel.lines().stream())
                .anyMatch(line -> line.text().toString().equals(words));
    }

    private void open() {
        Stations stations = match.world.core().stations;
        match.pilots.place(0, stations.x(Station.QUARTERS), stations.y(Station.QUARTERS));
        controller.tap(Keys.INTERACT);
        frame();
    }

    private void press(Key... keys) {
        for (Key key : keys) {
            view().cursor().press(key);
            frame();
        }
    }

    private void frame() {
        director.presenter().offer(0, shelf);
        director.presenter().steer(0, controller, match.intent(0));
        controller.endFrame();
        director.frame(match.simulation.tick(), 0, 0.016, match.simulation.events());
    }

    private View view() {
        return director.scene().views().get(0);
    }

    private List<String> rows() {
        return view().cursor().page().entries().stream()
                .map(entry -> entry.title() + " " + entry.detail())
                .toList();
    }

    private static Shelf.Entry entry(String name, boolean isRetired, long experience) {
        Map<String, Object> parts = Map.of("experience", experience, "bestDepth", 4L, "upgrades", List.of("", 1L));
        return new Shelf.Entry(name, new ProfileDocument(1, 1, isRetired, new LinkedHashMap<>(parts), List.of()));
    }

    private static final class FakeShelf implements Shelf {
        final List<Entry> entries = new ArrayList<>(List.of(
                entry("Ann", false, 0), entry("Bo", false, 600), new Entry("Cy", null), entry("Di", true, 600)));
        final List<String> requests = new ArrayList<>();
        String playing = "Ann";

        @Override
        public List<Entry> entries() {
            return entries;
        }

        @Override
        public String playing() {
            return playing;
        }

        @Override
        public boolean isChanging() {
            return false;
        }

        @Override
        public void refresh() {}

        @Override
        public void choose(String name) {
            requests.add(name);
        }

        @Override
        public void create() {
            requests.add("(new)");
        }
    }
}
