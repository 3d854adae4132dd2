package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.hud.Hud;
import dev.rowlock.jme.input.Bindings;
import dev.rowlock.jme.input.Command;
import dev.rowlock.jme.input.Devices;
import dev.rowlock.jme.input.Listener;
import dev.rowlock.jme.menu.Menu;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.jme.settings.Settings;
import dev.rowlock.jme.settings.SettingsFile;
import dev.rowlock.jme.world.Lens;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.SoundCue;
import dev.rowlock.sim.steering.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All of the window that needs no graphics: it holds the current screen, and routes input and time to it. */
public final class Shell implements Listener, Menu.Surroundings, AutoCloseable {
    private static final float RENEW_SECONDS = 0.25f;

    final Application application;
    final Platform platform;
    final Menu menu = new Menu(this);
    final Bindings bindings;
    final SettingsPages settingsPages = new SettingsPages(this);

    private final SettingsFile file;
    private final Devices devices;
    private final TitleScreen title = new TitleScreen(this);
    private final List<Lens> lenses = new ArrayList<>(List.of(new Lens()));
    private Screen screen = title;
    private boolean quitsAfterActivity;
    private boolean isClickWaiting;
    private float width = 1280;
    private float height = 720;
    private float secondsToRenew;

    /** Reads the settings. Nothing shows until {@link #start}. */
    public Shell(Application application, Platform platform) {
        this.application = application;
        this.platform = platform;
        file = new SettingsFile(application.dataFolder());
        bindings = new Bindings(application.actions(), file.settings().bindings);
        devices = new Devices(platform.gamepads(), this);
    }

    /** Shows what the command line asked for, or else the title. */
    public void start() throws RefusedException {
        Activity opening = application.opening().orElse(null);
        quitsAfterActivity = opening != null;
        if (opening == null) {
            title.open();
        } else {
            file.problem().ifPresent(System.err::println);
            show(opening);
        }
    }

    /** Moves on by a frame, in a window of so many pixels. */
    public void advance(long nowNanos, float elapsedSeconds, int widthPixels, int heightPixels) {
        width = widthPixels / Canvas.scaleFor(widthPixels, heightPixels);
        height = heightPixels / Canvas.scaleFor(widthPixels, heightPixels);
        menu.resize(width, height);
        devices.pollPads(elapsedSeconds);
        settingsPages.advance();
        screen.advance(nowNanos, elapsedSeconds);
        devices.endFrame();
        secondsToRenew -= elapsedSeconds;
        if (secondsToRenew <= 0) {
            secondsToRenew = RENEW_SECONDS;
            screen.renew();
        }
        Scene scene = screen.scene();
        if (scene != null) {
            aimLenses(scene);
            playSounds(scene.sounds());
        }
    }

    /** Draws all that lies over the world. */
    public void paint(Canvas canvas, Hud hud, float elapsedSeconds) {
        screen.paint(canvas, hud);
        passOnClick();
        menu.paint(canvas, elapsedSeconds);
    }

    /** The world to draw, if there is one. */
    public @Nullable Scene scene() {
        return screen.scene();
    }

    /** A lens for each of the scene's views, at least. */
    public List<Lens> lenses() {
        return lenses;
    }

    /** Where to report the keyboard and mouse. */
    public Devices devices() {
        return devices;
    }

    /** The player's choices, as they change. */
    public Settings settings() {
        return file.settings();
    }

    /** The quality to draw at. */
    public Quality quality() {
        return Objects.requireNonNullElse(settings().quality, platform.quality());
    }

    /** A word or two for the title bar on what is showing. */
    public String status() {
        return menu.isCovering() ? menu.title() : screen.status();
    }

    /** Whether the mouse is aiming, and not choosing. */
    public boolean isAiming() {
        return screen.isAiming() && !menu.isOpen();
    }

    @Override
    public boolean pressed(Key key) {
        return settingsPages.capture(key) || screen.pressed(key);
    }

    @Override
    public void command(Command command) {
        if (command == Command.FULL_SCREEN) {
            settings().fullScreen = !settings().fullScreen;
            save();
            menu.refresh();
        } else if (!settingsPages.cancelCapture() && !screen.command(command)) {
            menu.command(command);
        }
    }

    @Override
    public void typed(int codePoint) {
        menu.type(Character.toString(codePoint));
    }

    @Override
    public void pointed() {
        menu.point(devices.pointerX() * width, devices.pointerY() * height, devices.isHeld(Key.MOUSE_LEFT));
    }

    @Override
    public void clicked() {
        isClickWaiting |= !menu.click(devices.pointerX() * width, devices.pointerY() * height);
    }

    @Override
    public boolean isOnPad() {
        return devices.lastPad() != null;
    }

    @Override
    public String clipboard() {
        return platform.desktop().clipboard();
    }

    @Override
    public void play(Sound sound) {
        play(sound, 1, 0);
    }

    /** Ends the match or replay, if one is running. */
    @Override
    public void close() {
        screen.close();
    }

    /** Starts an activity, or says under the page why it cannot be. */
    void begin(Starter starter) {
        try {
            show(starter.start());
        } catch (RefusedException e) {
            menu.tell(String.valueOf(e.getMessage()));
        }
    }

    /** As {@link #begin}, under the settings as they stand. */
    void beginMatch(Starter starter) {
        save();
        application.useRelay(settings().relay);
        application.usePrediction(settings().prediction);
        begin(starter);
    }

    /** The local pilots' names, of which only the first is the player's to choose. */
    List<String> names(int players) {
        return IntStream.range(0, players)
                .mapToObj(player -> player == 0 ? settings().name : "")
                .toList();
    }

    /** Closes the activity, and goes back to the title or to the command line, whichever started it. */
    void finish() {
        screen.close();
        screen = title;
        menu.close();
        if (quitsAfterActivity) {
            platform.desktop().quit();
        } else {
            title.open();
        }
    }

    /** A screen learns what is under the pointer by drawing, and the pointer may have moved since the last frame. */
    void passOnClick() {
        if (isClickWaiting) {
            isClickWaiting = false;
            screen.clicked();
        }
    }

    boolean quitsAfterActivity() {
        return quitsAfterActivity;
    }

    void save() {
        file.save();
        reportSettings();
    }

    void reportSettings() {
        file.problem().ifPresent(menu::tell);
    }

    Scene backdrop(float elapsedSeconds) {
        title.advance(0, elapsedSeconds);
        return title.scene();
    }

    private void show(Activity activity) {
        menu.close();
        screen = activity instanceof Session session
                ? new MatchScreen(this, session)
                : new ReplayScreen(this, (Playback) activity);
    }

    private void aimLenses(Scene scene) {
        for (int i = 0; i < scene.views().size(); i++) {
            if (i == lenses.size()) {
                lenses.add(new Lens());
            }
            lenses.get(i).share(i, scene.views().size());
            lenses.get(i).aim(scene.views().get(i).camera(), width / height, settings().shake);
        }
    }

    private void playSounds(List<SoundCue> cues) {
        for (int i = 0; i < cues.size(); i++) {
            play(cues.get(i).sound(), cues.get(i).volume(), cues.get(i).pan());
        }
    }

    private void play(Sound sound, float volume, float pan) {
        float slider = settings().volume / 100f;
        if (volume * slider > 0) {
            // Squared, the slider's steps sound even.
            platform.speaker().play(sound, volume * slider * slider, pan);
        }
    }

    /** A request to the application. */
    @FunctionalInterface
    interface Starter {
        Activity start() throws RefusedException;
    }
}
