package dev.rowlock.sim.hud;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.MenuPage;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Draws a long menu and a few panels on a surface that only notes where its words land. */
class HudPainterTest implements Presenter, Surface {
    private static final int ENTRIES = 40;

    private final Director director = Director.of(scene -> Optional.of(this)).orElseThrow();
    private final Menu stash = director.scene().declareMenu();
    private final View view = director.scene().views().get(0);
    private final HudPainter painter = new HudPainter(this, Prompts.NONE);
    private final Map<String, Outline.Point> words = new HashMap<>();

    private final Map<String, Integer> alphas = new HashMap<>();
    private Consumer<View> hud = unused -> {};
    private boolean isOnePiece;

    @BeforeEach
    void open() {
        stash.open(0);
        frame();
    }

    @Test
    void aClickUsesTheVerbOfItsButtonOnTheEntryUnderIt() {
        pointAt("Item 3");
        painter.click(view, Key.MOUSE_RIGHT);

        assertEquals(3, stash.chosen(0, Verb.SECOND));
    }

    @Test
    void aClickOnAVerbsNameUsesItOnTheEntryLastPointedAt() {
        pointAt("Item 2");
        pointAt("Take");
        painter.click(view, Key.MOUSE_LEFT);

        assertEquals(2, stash.chosen(0, Verb.FIRST));
    }

    @Test
    void theMouseChangesTabAndCloses() {
        pointAt("Pets");
        painter.click(view, Key.MOUSE_LEFT);
        assertEquals(1, stash.tab(0));

        pointAt("Close");
        painter.click(view, Key.MOUSE_LEFT);
        assertFalse(stash.isOpen(0));
    }

    @Test
    void theListScrollsAfterTheCursorEvenUnderAPointerAtRest() {
        Outline.Point rest = pointAt("Item 0");
        painter.point(rest.x(), rest.y(), false);

        for (int item = 1; item < ENTRIES; item++) {
            view.cursor().press(MenuKey.DOWN);
            frame();
            assertTrue(words.containsKey("Item " + item), "Item " + item);
            assertTrue(words.values().stream().allMatch(word -> word.y() > 0 && word.y() < 720));
        }
        assertFalse(words.containsKey("Item 0"));
    }

    @Test
    void onlyTheBottomPanelsWithAThreatBehindThemFadeAndTheyComeBack() {
        List<Panel.Anchor> anchors = List.of(Panel.Anchor.BOTTOM, Panel.Anchor.BOTTOM_LEFT, Panel.Anchor.TOP_LEFT);
        hud = shown -> anchors.forEach(
                anchor -> shown.panel(anchor).line(TextSize.NORMAL).text().append(anchor));
        frame();

        for (String word : List.of("BOTTOM", "TOP_LEFT")) {
            painter.mind(words.get(word).x(), words.get(word).y());
        }
        painter.advance(0.2f);
        frame();
        assertEquals(
                List.of(89, 255, 255),
                anchors.stream().map(anchor -> alphas.get(anchor.name())).toList());

        painter.advance(1);
        frame();
        assertEquals(255, alphas.get("BOTTOM"));
    }

    @Test
    void aLongNameInOnePieceIsCutAndItsPanelKeepsToAThirdOfTheView() {
        isOnePiece = true;
        hud = shown -> {
            Line line = shown.panel(Panel.Anchor.TOP_LEFT).line(TextSize.NORMAL);
            line.text().append("W".repeat(200));
            line.detail().append("down");
        };
        frame();

        assertTrue(
                words.get("…").x() < words.get("down").x() && words.get("down").x() < 1280 / 3f, words::toString);
    }

    @Test
    void aPromptAmongTheCreditsStaysInViewToTheirEnd() {
        hud = shown -> shown.rollCredits(0.99f)
                .line(TextSize.SMALL)
                .prompt(Action.UP)
                .text()
                .append("Skip");
        frame();

        assertTrue(words.get("Skip").y() > 650 && words.get("Skip").y() < 720);
    }

    private Outline.Point pointAt(String word) {
        Outline.Point place = Objects.requireNonNull(words.get(word), word);
        painter.point(place.x() + 2, place.y(), true);
        frame();
        return place;
    }

    private void frame() {
        words.clear();
        director.frame(0, 1, 0, new Events(0));
        painter.draw(view, 0, 0, 1280, 720, 720);
    }

    @Override
    public void compose(View shown) {
        hud.accept(shown);
        MenuPage page = stash.page(shown);
        page.tab("Items");
        page.tab("Pets");
        for (int id = 0; id < ENTRIES; id++) {
            page.entry(id, 0)
                    .verb(Verb.FIRST, "Take")
                    .verb(Verb.SECOND, "Sell")
                    .title()
                    .append("Item ")
                    .append(id);
        }
    }

    @Override
    public void write(CharSequence text, int start, int end, float left, float y, Style style, int color) {
        words.put(text.subSequence(start, end).toString(), new Outline.Point(left, y));
        alphas.put(text.subSequence(start, end).toString(), color >>> 24);
    }

    @Override
    public float measure(CharSequence text, int start, int end, Style style) {
        return (end - start) * style.size() / 2;
    }

    @Override
    public int pieceEnd(CharSequence text, int start) {
        return isOnePiece ? text.length() : start + 1;
    }

    @Override
    public void draw() {}

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {}

    @Override
    public void gradient(float x, float y, float width, float height, float radius, int left, int right) {}

    @Override
    public void outline(float x, float y, float width, float height, float radius, float thickness, int color) {}

    @Override
    public void blur(float x, float y, float width, float height, float radius, float spread, int color) {}

    @Override
    public void arrow(float x, float y, float reach, int color) {}

    @Override
    public void layer(Icon.Layer layer, float x, float y, float reach, int color) {}
}
