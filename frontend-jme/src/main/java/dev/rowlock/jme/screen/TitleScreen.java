package dev.rowlock.jme.screen;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Scene;
import java.util.Optional;

/** The main menu, over the backdrop. */
final class TitleScreen implements Screen {
    private final Shell shell;
    private final TitlePages pages;
    private final Events noEvents = new Events(1);
    private final Director backdrop =
            Director.of(scene -> Optional.of(new Backdrop(scene))).orElseThrow();

    TitleScreen(Shell shell) {
        this.shell = shell;
        pages = new TitlePages(shell);
    }

    void open() {
        shell.menu.open(pages.home());
        shell.reportSettings();
    }

    @Override
    public void advance(long nowNanos, float elapsedSeconds) {
        backdrop.frame(0, 1, elapsedSeconds, noEvents);
    }

    @Override
    public Scene scene() {
        return backdrop.scene();
    }

    @Override
    public void renew() {
        pages.countPads();
        pages.lookNearby();
    }
}
