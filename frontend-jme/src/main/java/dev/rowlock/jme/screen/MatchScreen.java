package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.hud.Banner;
import dev.rowlock.jme.hud.Hud;
import dev.rowlock.jme.input.Command;
import dev.rowlock.jme.input.Devices;
import dev.rowlock.jme.input.SeatPrompts;
import dev.rowlock.jme.input.Seats;
import dev.rowlock.jme.world.Lens;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.Session.Stage;
import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.Motors;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A live match: feeds it each player's devices, and shows the page that its stage calls for. */
final class MatchScreen implements Screen {

    // A click that was meant as a shot must not take a card that has only just appeared under it.
    private static final float CARD_GUARD_SECONDS = 0.4f;

    private final Shell shell;
    private final Session session;
    private final Devices devices;
    private final Seats seats;
    private final List<SeatPrompts> prompts;
    private final MatchPages pages;
    private final Profiler profiler;
    private final NetworkPanel network;
    private final PausePages pausePages;
    private @Nullable Stage stage;
    private @Nullable Scene scene;
    private @Nullable Action hoveredCard;
    private @Nullable Key menuClick;

    private float choosingSeconds;

    private boolean wasPaused;

    private boolean hadFocus = true;

    MatchScreen(Shell shell, Session session) {
        this.shell = shell;
        this.session = session;
        devices = shell.devices();
        seats = new Seats(session.localPlayers(), devices, shell.bindings);
        prompts = IntStream.range(0, session.localPlayers())
                .mapToObj(player -> new SeatPrompts(player, seats, shell.bindings, shell.platform.keyNames()))
                .toList();
        pages = new MatchPages(shell, session);
        profiler = new Profiler(session);
        network = new NetworkPanel(session);
        pausePages = new PausePages(shell, session, pages, network, profiler);
    }

    @Override
    public void advance(long nowNanos, float elapsedSeconds) {
        if (stage == Stage.PLAYING) {
            pauseIfInterrupted();
            for (int player = 0; player < session.localPlayers(); player++) {
                steer(player, session.controller(player), elapsedSeconds);
            }
        }
        session.advance(nowNanos);
        scene = session.stage() == Stage.PLAYING ? session.scene() : shell.backdrop(elapsedSeconds);
        boolean isChoosing = scene != null && !scene.views().get(0).cards().isEmpty();
        choosingSeconds = isChoosing ? choosingSeconds + elapsedSeconds : 0;
        if (session.stage() != stage) {
            stage = session.stage();
            pages.showFor(stage);
        } else if (stage == Stage.PLAYING) {
            followPause();
            rumble();
        }
    }

    @Override
    public @Nullable Scene scene() {
        return scene;
    }

    @Override
    public void paint(Canvas canvas, Hud hud) {
        if (stage != Stage.PLAYING || scene == null) {
            return;
        }
        if (!shell.menu.isOpen()) {
            hud.point(seats.usesPad(0) ? -1 : devices.pointerX(), devices.pointerY());
            hud.draw(scene, shell.lenses(), prompts, 0);
            hoveredCard = hud.pointed().hoveredCard();
            if (menuClick != null) {
                hud.pointed().click(scene.views().get(0), menuClick);
            }
            Banner.draw(canvas, session.banner());
            Banner.drawReminder(canvas, reminder());
        }
        profiler.paint(canvas, 150, canvas.height() - 18);
        if (!shell.menu.isOpen()) {
            // The left edge has the party's health, so it is used only when the profiler has the right.
            network.paint(canvas, profiler.isShown() ? Canvas.LEFT : Canvas.RIGHT);
        }
    }

    @Override
    public void renew() {
        pages.renew();
        pausePages.renew();
        profiler.renew();
        network.renew();
    }

    @Override
    public boolean command(Command command) {
        if (command == Command.RIGHT && session.isSpectator() && !shell.menu.isOpen()) {
            session.followNext();
            return true;
        }
        switch (command) {
            case AUTOPLAY -> session.setAutoplay(!session.isAutoplay());
            case NETWORK_PANEL -> network.toggle();
            case PROFILER_PANEL -> profiler.toggle();
            default -> {
                return command == Command.MENU && stage == Stage.PLAYING && (closeGameMenu() || pause());
            }
        }
        shell.menu.refresh();
        return true;
    }

    @Override
    public void clicked() {
        if (hoveredCard != null
                && choosingSeconds > CARD_GUARD_SECONDS
                && stage == Stage.PLAYING
                && !shell.menu.isOpen()) {
            session.controller(0).tap(hoveredCard);
        }
    }

    @Override
    public boolean isAiming() {
        return gameMenuOf(0) == null;
    }

    @Override
    public String status() {
        return session.isSpectator() ? "Watching" : choosingSeconds > 0 ? "Choosing" : "Playing";
    }

    @Override
    public void close() {
        session.close();
    }

    /** Autoplay takes over again whenever the player rests, so it must never be on unseen. */
    private String reminder() {
        if (!session.isAutoplay() || session.isSpectator()) {
            return "";
        }
        return seats.usesPad(0) ? "Autoplay is on. End it in the pause menu." : "Autoplay is on. F2 ends it.";
    }

    private void steer(int player, Controller controller, float elapsedSeconds) {
        if (shell.menu.isOpen()) {
            controller.release();
            seats.holdBack(player);
            return;
        }
        if (scene != null && player < scene.views().size()) {
            Key click = seats.navigate(player, scene.views().get(player).cursor(), elapsedSeconds);
            menuClick = player == 0 ? click : menuClick;
        }
        seats.steer(player, controller);
        if (gameMenuOf(player) != null) {
            controller.touch();
        } else if (!seats.usesPad(player)) {
            Lens lens = shell.lenses().get(0);
            controller.pointAt(lens.worldX(devices.pointerX(), devices.pointerY()), lens.worldY(devices.pointerY()));
        }
    }

    /** Where a player is in one of the game's own menus, if that is what they are looking at. */
    private @Nullable MenuCursor gameMenuOf(int player) {
        if (scene == null || player >= scene.views().size() || shell.menu.isOpen()) {
            return null;
        }
        MenuCursor cursor = scene.views().get(player).cursor();
        return cursor.isShown() ? cursor : null;
    }

    private boolean closeGameMenu() {
        MenuCursor cursor = gameMenuOf(seats.onMenuButton());
        if (cursor != null) {
            cursor.press(MenuKey.CLOSE);
        }
        return cursor != null;
    }

    private void rumble() {
        boolean isFelt = shell.settings().rumble && !shell.menu.isOpen() && !session.isSpectator();
        float gain = isFelt ? shell.settings().rumbleGain / 100f : 0;
        for (int player = 0; scene != null && player < session.localPlayers(); player++) {
            Motors motors = scene.views().get(player).motors();
            seats.rumble(player, gain * motors.heavy(), gain * motors.light());
        }
    }

    private void pauseIfInterrupted() {
        int dropped = seats.update();
        if (dropped != Seats.NOBODY) {
            pause();
            shell.menu.tell("Player " + (dropped + 1) + "'s gamepad is gone; connect one to go on.");
        }
        // Looking at another window should not stop friends elsewhere, or a bot that was left to play.
        if (hadFocus
                && !devices.hasFocus()
                && !session.isAutoplay()
                && session.network().isEmpty()) {
            pause();
        }
        hadFocus = devices.hasFocus();
    }

    /** Shows the pause page to a host who must end another's pause, and closes it when a pause ends. */
    private void followPause() {
        if (session.isPaused() != wasPaused) {
            wasPaused = session.isPaused();
            if (wasPaused && session.isHost() && !shell.menu.isOpen()) {
                pausePages.open();
            } else if (!wasPaused) {
                shell.menu.close();
            }
        }
    }

    private boolean pause() {
        if (shell.menu.isOpen()) {
            return false;
        }
        if (!session.isPaused()) {
            session.pause();
        }
        pausePages.open();
        return true;
    }
}
