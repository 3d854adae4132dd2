package dev.rowlock.jme.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.jme3.app.LegacyApplication;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.font.plugins.BitmapFontLoader;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.system.NullContext;
import com.jme3.texture.plugins.AWTLoader;
import com.simsilica.lemur.GuiGlobals;
import dev.rowlock.jme.fake.FakeApplication;
import dev.rowlock.jme.fake.FakePad;
import dev.rowlock.jme.input.Command;
import dev.rowlock.jme.input.KeyNames;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.steering.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The window without its graphics, on fake devices and a French keyboard. */
abstract class ShellRig implements Desktop {
    final FakePad pad = new FakePad();
    final FakePad otherPad = new FakePad();
    final List<Float> volumes = new ArrayList<>();

    @TempDir
    Path folder;

    FakeApplication application;
    Shell shell;
    String clipboard = "";
    boolean hasQuit;

    @BeforeAll
    static void startLemur() {
        GuiGlobals.initialize(new LegacyApplication() {
            {
                context = new NullContext();
                assetManager = new DesktopAssetManager();
                assetManager.registerLocator("/", ClasspathLocator.class);
                assetManager.registerLoader(AWTLoader.class, "png");
                assetManager.registerLoader(BitmapFontLoader.class, "fnt");
                assetManager.registerLoader(J3MLoader.class, "j3md");
            }
        });
    }

    @BeforeEach
    final void open() throws RefusedException {
        application = new FakeApplication(folder);
        var names = new KeyNames(key -> key == Key.W ? Optional.of("z") : Optional.empty());
        List<FakePad> pads = List.of(pad, otherPad);
        shell = new Shell(
                application,
                new Platform(this, () -> pads, (sound, volume, pan) -> volumes.add(volume), names, Quality.LOW));
        shell.start();
        frame();
    }

    final void frame() {
        shell.advance(0, 1 / 60f, 1280, 720);
        shell.passOnClick();
    }

    final void give(Command... commands) {
        for (Command command : commands) {
            shell.command(command);
            frame();
        }
    }

    /** Goes down to a control with the keyboard, and confirms it. */
    final void choose(String label) {
        for (int i = 0; i < 20 && !shell.menu.focused().equals(label); i++) {
            give(Command.DOWN);
        }
        assertEquals(label, shell.menu.focused());
        give(Command.CONFIRM);
    }

    final void tap(Key... keys) {
        for (Key key : keys) {
            if (key.isPad()) {
                pad.values.put(key, 1f);
                frame();
                pad.values.remove(key);
            } else {
                shell.devices().press(key);
                shell.devices().release(key);
            }
            frame();
        }
    }

    final void point(float x, float y) {
        shell.devices().point(x / 1280, y / 720);
    }

    /** Sweeps the pointer over the window until it is on a control, and clicks. */
    final void click(String label) {
        for (int y = 5; y < 720; y += 20) {
            for (int x = 105; x < 1280; x += 30) {
                String before = shell.menu.focused();
                point(x, y);
                if (!before.equals(label) && shell.menu.focused().equals(label)) {
                    tap(Key.MOUSE_LEFT);
                    return;
                }
            }
        }
        throw new AssertionError("The pointer never came to " + label);
    }

    @Override
    public final String clipboard() {
        return clipboard;
    }

    @Override
    public final void copy(String text) {
        clipboard = text;
    }

    @Override
    public final void quit() {
        hasQuit = true;
    }
}
