package dev.rowlock.sim.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MenuTest {
    private final Stage stage = new Stage();
    private final Menu bag = stage.scene.declareMenu();
    private final MenuCursor cursor = stage.view().cursor();
    private int carried = 8;
    private int focused;

    @BeforeEach
    void open() {
        bag.open(0);
        frame();
    }

    @Test
    void aChoiceIsToldOnceWithItsVerb() {
        press(Key.D);
        cursor.press(Key.PAD_WEST);
        assertEquals(1, bag.chosen(0, Verb.SECOND));
        assertEquals(Menu.NOTHING, bag.chosen(0, Verb.FIRST));

        frame();
        assertEquals(Menu.NOTHING, bag.chosen(0, Verb.SECOND));
    }

    @Test
    void aVerbThatTheEntryDoesNotOfferIsIgnored() {
        cursor.press(Key.C);

        assertEquals(Menu.NOTHING, bag.chosen(0, Verb.THIRD));
    }

    @Test
    void theCursorKeepsItsColumnWhereItCanAndComesRoundAtTheEnds() {
        assertEquals(
                List.of(1, 2, 5, 7, 100, 0, 100, 6, 5),
                Stream.of(Key.RIGHT, Key.RIGHT, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.UP, Key.UP, Key.LEFT)
                        .map(this::press)
                        .toList());
    }

    @Test
    void aGamepadReachesEveryTabAndCloses() {
        assertEquals(200, press(Key.PAD_RIGHT_BUMPER));
        assertEquals(0, press(Key.PAD_RIGHT), "sideways in a list is the next tab");
        assertEquals(200, press(Key.PAD_LEFT_BUMPER));

        press(Key.PAD_EAST);
        assertFalse(bag.isOpen(0));
    }

    @Test
    void aChoiceIsNeverMadeOnAPageThatWasNotShown() {
        cursor.press(Key.TAB);
        cursor.press(Key.ENTER);
        assertEquals(Menu.NOTHING, bag.chosen(0, Verb.FIRST));

        frame();
        cursor.press(Key.ENTER);
        cursor.press(Key.TAB);
        assertEquals(List.of(1, 200), List.of(bag.tab(0), bag.chosen(0, Verb.FIRST)));
    }

    @Test
    void theCursorStaysOnAListThatShrinks() {
        press(Key.UP);
        carried = 2;
        frame();
        frame();

        assertEquals(100, focused);
    }

    @Test
    void itTakesItsOwnKeysOnlyWhileItIsShown() {
        assertTrue(cursor.takes(Key.W));
        assertFalse(cursor.takes(Key.I));

        bag.toggle(0);
        assertFalse(cursor.takes(Key.W));
    }

    @Test
    void aPilotHasOneMenuOpenAtMostAndOneThatGetsNoPageCloses() {
        Menu shop = stage.scene.declareMenu();
        shop.open(0);
        assertFalse(bag.isOpen(0));

        frame();
        assertFalse(shop.isOpen(0));
    }

    @Test
    void aPilotWhoIsNotFollowedHasNoMenu() {
        bag.open(3);

        assertFalse(bag.isOpen(3));
    }

    private int press(Key key) {
        cursor.press(key);
        frame();
        return focused;
    }

    private void frame() {
        stage.frame(0, 1, () -> {
            if (bag.isOpen(0)) {
                fill(bag.page(stage.view()));
            }
        });
    }

    private void fill(MenuPage page) {
        if (page.tab("Items")) {
            page.grid(3);
            for (int id = 0; id < carried; id++) {
                add(page, id);
            }
            page.list();
            add(page, 100);
        }
        if (page.tab("Quests")) {
            add(page, 200);
        }
    }

    private void add(MenuPage page, int id) {
        MenuEntry entry = page.entry(id, 0).verb(Verb.FIRST, "Use").verb(Verb.SECOND, "Drop");
        focused = entry.isFocused() ? id : focused;
    }
}
