package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** A player's hands on one window. Its title says what it shows, which is what they wait for. */
final class GameWindow {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    final OwnProcess process;
    private final VirtualScreen screen;
    private final String id;

    /** Waits for the window, and shrinks it into the left (0) or right (1) half of the screen. */
    GameWindow(VirtualScreen screen, OwnProcess process, int half) {
        this.screen = screen;
        this.process = process;
        String search = "search --all --onlyvisible --pid " + process.pid() + " --name .-.";
        process.await("a window", () -> isAlive() && !screen.xdotool(search).isEmpty());
        id = screen.xdotool(search);
        screen.xdotool("windowsize --sync %s %s %s windowmove %s %s 0".formatted(id, WIDTH, HEIGHT, id, half * WIDTH));
    }

    boolean shows(String status) {
        return isAlive() && screen.xdotool("getwindowname " + id).endsWith(" - " + status);
    }

    GameWindow await(String status) {
        process.await("\"" + status + "\" in the title", () -> shows(status));
        return this;
    }

    /** Gives it the focus, and then runs xdotool's commands. */
    GameWindow act(String commands) {
        screen.xdotool("windowfocus --sync " + id + " " + commands);
        return this;
    }

    GameWindow point(int x, int y) {
        return act("mousemove --window " + id + " " + x + " " + y);
    }

    /** It can miss while another window still holds the pointer, so repeat it until it has had its effect. */
    GameWindow clickMiddle() {
        return point(WIDTH / 2, HEIGHT / 2).act("mousedown 1 sleep 0.1 mouseup 1");
    }

    private boolean isAlive() {
        assertTrue(process.isAlive(), () -> "The window closed: " + process.outcome());
        return true;
    }
}
