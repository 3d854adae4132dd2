package dev.rowlock.jme.menu;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.input.Command;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.look.Sound.Tone;
import dev.rowlock.sim.look.Sound.Wave;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** A stack of pages, of which the top one shows and takes input. Places are in canvas units. */
public final class Menu {
    private static final Sound MOVED = new Sound(List.of(new Tone(Wave.SINE, 660, 700, 0, 0.05f, 0.18f)));
    private static final Sound CHOSEN = new Sound(List.of(
            new Tone(Wave.TRIANGLE, 587, 587, 0, 0.08f, 0.25f),
            new Tone(Wave.TRIANGLE, 880, 880, 0.05f, 0.14f, 0.25f)));

    private final Surroundings surroundings;
    private final Deque<OpenPage> pages = new ArrayDeque<>();
    private float width = 1280;
    private float height = 720;
    private String notice = "";
    private boolean isDragging;

    /** A menu with no page. Lemur must have been initialised. */
    public Menu(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** Whether any page is open. */
    public boolean isOpen() {
        return !pages.isEmpty();
    }

    /** Whether a page covers the game, as all but a bar do. */
    public boolean isCovering() {
        return isOpen() && top().page.shape() != Page.Shape.BAR;
    }

    /** The top page's title, or nothing. */
    public String title() {
        return isOpen() ? top().page.title() : "";
    }

    /** The label of the control that has the focus, or nothing. */
    public String focused() {
        return isOpen() ? top().focused().label() : "";
    }

    /** The sentence under the page, or nothing. */
    public String notice() {
        return notice;
    }

    /** Puts a sentence under the page, until another page shows. */
    public void tell(String sentence) {
        notice = sentence;
    }

    /** Opens a page over the others. It must have a control that takes the focus. */
    public void open(Page page) {
        pages.push(new OpenPage(page));
        turned();
    }

    /** Closes the top page. */
    public void back() {
        pages.poll();
        turned();
    }

    /** Closes every page. */
    public void close() {
        pages.clear();
        turned();
    }

    /** Builds the top page again, after a change to what it shows. */
    public void refresh() {
        if (isOpen()) {
            top().build(width, height);
        }
    }

    /** Gives the focus back to the control that had it as the top page opened. */
    public void focusMain() {
        top().focusMain();
    }

    /** Follows the window's size. */
    public void resize(float newWidth, float newHeight) {
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            refresh();
        }
    }

    /** Obeys a command, if a page is open. */
    public void command(Command command) {
        if (!isOpen()) {
            return;
        }
        OpenPage page = top();
        switch (command) {
            case UP, DOWN -> soundIf(page.move(0, command == Command.UP ? -1 : 1));
            case LEFT, RIGHT -> sideways(page, command == Command.LEFT ? -1 : 1);
            case CONFIRM -> choose(page.focused()::confirm);
            case BACK, MENU -> choose(page.sheet.onBack == null ? this::back : page.sheet.onBack);
            case ERASE -> edit(Text::erase);
            case PASTE -> type(clipboard());
            default -> {}
        }
    }

    /** Types into the top page, if it takes text. */
    public void type(String text) {
        if (isOpen()) {
            edit(target -> target.append(text));
        }
    }

    /** Follows the pointer: the focus does, or with the button down, the control that was clicked. */
    public void point(float x, float y, boolean isButtonDown) {
        isDragging &= isButtonDown;
        if (isDragging) {
            if (top().focused().drag(x)) {
                refresh();
            }
        } else if (isOpen()) {
            Control before = top().focused();
            soundIf(top().point(x, y) && top().focused() != before);
        }
    }

    /** Clicks the control at a point, and returns whether there is one. */
    public boolean click(float x, float y) {
        boolean isHit = isOpen() && top().point(x, y);
        isDragging = isHit;
        if (isHit) {
            choose(() -> top().focused().click(x));
        }
        return isHit;
    }

    /** Draws the top page, if there is one. */
    public void paint(Canvas canvas, float elapsedSeconds) {
        if (isOpen()) {
            top().paint(canvas, elapsedSeconds);
        }
        if (isCovering()) {
            top().paintFooter(canvas, notice, isOnPad());
        }
    }

    boolean isOnPad() {
        return surroundings.isOnPad();
    }

    String clipboard() {
        return surroundings.clipboard().strip();
    }

    private void edit(Consumer<Text> change) {
        Text target = top().focused() instanceof TextBox box ? box.text : top().sheet.typed;
        if (target != null) {
            change.accept(target);
            refresh();
        }
    }

    private void sideways(OpenPage page, int direction) {
        if (page.focused().adjust(direction)) {
            soundIf(true);
            refresh();
        } else {
            soundIf(page.move(direction, 0));
        }
    }

    private void choose(Runnable action) {
        action.run();
        surroundings.play(CHOSEN);
        refresh();
    }

    private void soundIf(boolean moved) {
        if (moved) {
            surroundings.play(MOVED);
        }
    }

    private void turned() {
        notice = "";
        isDragging = false;
        refresh();
    }

    private OpenPage top() {
        return pages.element();
    }

    /** What a menu needs of the window around it. */
    public interface Surroundings {
        /** Whether a gamepad was used last, and not the keyboard or mouse. */
        boolean isOnPad();

        /** The text on the system's clipboard, or nothing. */
        String clipboard();

        /** Plays a sound at the player's volume. */
        void play(Sound sound);
    }
}
