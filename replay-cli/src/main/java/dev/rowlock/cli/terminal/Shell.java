package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.Session;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The loop: it hands keys and frames to the activity in progress, or else to the menus. */
final class Shell {
    private final Application application;
    private final Console console;
    private final Prompts prompts;
    private final TitleMenus menus;
    private Grid grid = new Grid(0, 0);
    private @Nullable Activity activity;
    private @Nullable Screen screen;
    private boolean quitsAfterActivity;
    private boolean hasQuit;

    Shell(Application application, Console console) {
        this.application = application;
        this.console = console;
        prompts = new Prompts(application.actions());
        menus = new TitleMenus(application, this::begin, this::quit);
    }

    void run() throws IOException, RefusedException {
        try {
            application.opening().ifPresent(opening -> {
                quitsAfterActivity = true;
                begin(opening);
            });
            while (!hasQuit && !application.isStopping()) {
                frame(console.awaitFrame());
            }
        } finally {
            endActivity();
        }
    }

    void frame(long nowNanos) throws IOException {
        for (KeyStroke key = console.poll(); key != null; key = console.poll()) {
            if (key.getKeyType() == KeyType.EOF) {
                throw new IOException("The terminal hung up");
            }
            onKey(key, nowNanos);
        }
        if (screen != null) {
            screen.advance(nowNanos);
            boolean isOver = activity instanceof Session session && session.stage() == Session.Stage.OVER;
            if (screen.isFinished() || (isOver && quitsAfterActivity)) {
                endActivity();
                hasQuit = quitsAfterActivity;
            }
        }
        if (!hasQuit && console.isReady()) {
            paint();
        }
    }

    private void onKey(KeyStroke key, long nowNanos) {
        if (key.isCtrlDown() && key.getKeyType() == KeyType.Character) {
            // No other is its plain key: an end of input from before the terminal was taken arrives as Ctrl-Space.
            if (key.getCharacter() == 'c') {
                quit();
            }
        } else if (screen != null) {
            screen.onKey(key, nowNanos);
        } else {
            menus.onKey(key);
        }
    }

    private void paint() throws IOException {
        TerminalSize size = console.size();
        if (size.getColumns() != grid.columns || size.getRows() != grid.rows) {
            grid = new Grid(size.getColumns(), size.getRows());
        }
        grid.clear(Theme.BACKDROP);
        if (screen != null) {
            screen.paint(grid);
        } else {
            menus.paint(grid);
        }
        console.show(grid);
    }

    private void begin(Activity begun) {
        activity = begun;
        var stage = new Stage(begun, prompts);
        screen = begun instanceof Session session
                ? new MatchScreen(session, stage, prompts)
                : new ReplayScreen((Playback) begun, stage);
    }

    // The others in a match are told first.
    private void quit() {
        if (activity instanceof Session session) {
            quitsAfterActivity = true;
            session.leave();
        } else {
            hasQuit = true;
        }
    }

    private void endActivity() {
        if (activity != null) {
            activity.close();
        }
        activity = null;
        screen = null;
    }
}
