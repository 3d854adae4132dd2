package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.scene.Card;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A live match, from connecting to its results, for one player. */
final class MatchScreen implements Screen {
    private static final String AUTOPLAY_HINTS = "F2 ends autoplay|Esc menu|F1 help|F3 network|F4 profiler";

    private static final String SPECTATOR_HINTS = "→ next pilot|Esc menu|F3 network|F4 profiler";

    private final Session session;
    private final Stage stage;
    private final Steering steering;
    private final FigureBox network;
    private final MatchMenus menus;
    private final String playHints;
    private Session.@Nullable Stage shownStage;
    private @Nullable Menu menu;
    private boolean hasPaused;
    private boolean isFinished;

    MatchScreen(Session session, Stage stage, Prompts prompts) {
        this.session = session;
        this.stage = stage;
        steering = new Steering(session.controller(0), prompts.standIns);
        playHints = "Esc menu|%s stop|IJKL aim and fire|F1 help|F2 autoplay|F3 network|F4 profiler"
                .formatted(Prompts.of(Prompts.stopKey(session.controller(0).actions())));
        network = new FigureBox("Network", session::network);
        menus = new MatchMenus(session, prompts, this::closeMenu);
    }

    @Override
    public void onKey(KeyStroke key, long nowNanos) {
        if (menu != null) {
            menu.onKey(key);
            return;
        }
        if (stage.offerToGameMenu(key)) {
            return;
        }
        if (session.isSpectator() && key.getKeyType() == KeyType.ArrowRight) {
            session.followNext();
        }
        switch (key.getKeyType()) {
            case Escape -> openMenu(menus.inPlay());
            case F1 -> openMenu(menus.help());
            case F2 -> session.setAutoplay(!session.isAutoplay());
            case F3 -> network.toggle();
            case F4 -> stage.profiler.toggle();
            case MouseEvent -> onMouse((MouseAction) key, nowNanos);
            default -> steering.onKey(key, nowNanos);
        }
    }

    @Override
    public void advance(long nowNanos) {
        if (stage.hasGameMenu()) {
            steering.release();
            session.controller(0).touch();
        } else if (stage.hasCards()) {
            steering.halt();
        }
        steering.advance(nowNanos, stage.lens, session.isAutoplay());
        session.advance(nowNanos);
        if (session.stage() != shownStage) {
            shownStage = session.stage();
            menu = switch (session.stage()) {
                case CONNECTING -> menus.connecting();
                case LOBBY -> menus.lobby();
                case PLAYING -> null;
                case OVER -> menus.results(() -> isFinished = true);
            };
        }
        network.advance(nowNanos);
        stage.profiler.advance(nowNanos);
    }

    @Override
    public void paint(Grid grid) {
        int rows = grid.rows - 1;
        if (shownStage == Session.Stage.PLAYING) {
            stage.paintScene(grid, rows);
            stage.profiler.paint(grid, network.paint(grid, grid.columns, rows), rows);
            String hints = session.isAutoplay() ? AUTOPLAY_HINTS : playHints;
            StatusLine.paint(grid, rows, session.isSpectator() ? SPECTATOR_HINTS : hints);
        }
        if (menu != null) {
            grid.dim();
        }
        if (shownStage == Session.Stage.PLAYING || shownStage == Session.Stage.LOBBY) {
            stage.paintBanner(grid, rows);
        }
        if (menu != null) {
            if (shownStage == Session.Stage.LOBBY) {
                menu.saying(menus.lobbyText());
            }
            menu.paint(grid);
        }
    }

    @Override
    public boolean isFinished() {
        return isFinished;
    }

    private void onMouse(MouseAction mouse, long nowNanos) {
        Optional<Card> card = mouse.isMouseDown() ? stage.cardAt(mouse.getPosition()) : Optional.empty();
        card.ifPresentOrElse(
                clicked -> session.controller(0).tap(clicked.action()), () -> steering.onMouse(mouse, nowNanos));
    }

    // Alone, a menu stops time. With others, that takes a choice in the menu.
    private void openMenu(Menu opened) {
        menu = opened;
        steering.release();
        hasPaused = session.network().isEmpty();
        if (hasPaused) {
            session.pause();
        }
    }

    private void closeMenu() {
        menu = null;
        if (hasPaused) {
            session.resume();
        }
    }
}
