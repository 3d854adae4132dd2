package dev.rowlock.jme;

import com.jme3.app.LegacyApplication;
import com.jme3.system.AppSettings;
import com.jme3.system.lwjgl.LwjglDisplay;
import com.simsilica.lemur.GuiGlobals;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.input.Gamepads;
import dev.rowlock.jme.input.KeyCodes;
import dev.rowlock.jme.input.KeyNames;
import dev.rowlock.jme.input.KeyboardAndMouse;
import dev.rowlock.jme.screen.Platform;
import dev.rowlock.jme.screen.Shell;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.jme.sound.Speaker;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.RefusedException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;

/** The engine's loop, run on the caller's thread. */
final class Window extends LegacyApplication {
    private static final String ELSEWHERE = ", or use --frontend terminal.";
    // Vertical sync usually holds the rate lower. It does not on a software renderer or for a hidden window.
    private static final int FULL_RATE = 360;
    private static final int SPARING_RATE = 60;

    private final Application application;
    private final LwjglDisplay display = new LwjglDisplay();
    private @Nullable Running running;
    private @Nullable RefusedException refusal;
    private boolean hasFocus = true;

    Window(Application application) {
        this.application = application;
        settings = new AppSettings(true);
        settings.setTitle(application.title());
        settings.setRenderer(AppSettings.LWJGL_OPENGL33);
        settings.setWindowSize(1280, 720);
        settings.setResolution(1280, 720);
        settings.setResizable(true);
        settings.setGammaCorrection(false);
        settings.setUseRetinaFrameBuffer(true);
        settings.setUseJoysticks(false);
        settings.setAudioRenderer(null);
        // Left to itself, GLFW tries Wayland first and complains when it is not there.
        settings.setX11PlatformPreferred(System.getenv("WAYLAND_DISPLAY") == null);
    }

    void run() throws RefusedException {
        context = display;
        display.setSettings(settings);
        settings = display.getSettings();
        display.setSystemListener(this);
        try {
            display.run();
        } catch (UnsatisfiedLinkError e) {
            throw new RefusedException(
                    "A library that the window needs did not load (" + e.getMessage() + "); install it" + ELSEWHERE, e);
        } finally {
            if (running != null) {
                running.close();
            }
        }
        if (refusal != null) {
            throw refusal;
        }
    }

    @Override
    public void initialize() {
        super.initialize();
        // The engine listens for gamepads even when told not to use them, and then throws as one comes or goes.
        GLFW.glfwSetJoystickCallback(null);
        GuiGlobals.initialize(this);
        var desktop = new GlfwDesktop(display.getWindowHandle(), application.title());
        Quality quality = Quality.suiting(String.valueOf(GL11.glGetString(GL11.GL_RENDERER)));
        var platform =
                new Platform(desktop, Gamepads.open(), Speaker.open(), new KeyNames(KeyCodes::printedOn), quality);
        var shell = new Shell(application, platform);
        running = new Running(desktop, platform, shell, new Painter(new Gpu(assetManager, renderManager)));
        refusal = null;
        var events = new KeyboardAndMouse(shell.devices(), shell, settings);
        keyInput.setInputListener(events);
        mouseInput.setInputListener(events);
        GLFW.glfwSetCharCallback(display.getWindowHandle(), (window, codePoint) -> {
            deliverQueuedKeys();
            events.onCharacter(codePoint);
        });
        setFocus(hasFocus);
        try {
            shell.start();
        } catch (RefusedException e) {
            refusal = e;
            desktop.quit();
        }
    }

    @Override
    public void update() {
        if (running == null) {
            return;
        }
        timer.update();
        keyInput.update();
        mouseInput.update();
        Shell shell = running.shell();
        int width = Math.max(1, settings.getWidth());
        int height = Math.max(1, settings.getHeight());
        float elapsedSeconds = Math.min(timer.getTimePerFrame(), 0.25f);
        shell.advance(System.nanoTime(), elapsedSeconds, width, height);
        running.painter().paint(shell, width, height, elapsedSeconds);
        running.desktop().follow(shell.status(), shell.isAiming() && hasFocus, shell.settings().fullScreen);
        if (application.isStopping()) {
            running.desktop().quit();
        }
    }

    @Override
    public void gainFocus() {
        setFocus(true);
    }

    @Override
    public void loseFocus() {
        setFocus(false);
    }

    /** Once the window is open, only GLFW reports here, and of small things such as an empty clipboard. */
    @Override
    public void handleError(String message, @Nullable Throwable cause) {
        if (running == null && cause != null) {
            // The last report decides.
            refusal = new RefusedException(explain(cause) + ELSEWHERE, cause);
        }
    }

    private static String explain(Throwable failureToOpen) {
        if (!(failureToOpen instanceof IllegalStateException)) {
            return "The window needs OpenGL 3.3, which this display lacks; update the graphics driver";
        }
        return String.valueOf(failureToOpen.getMessage()).contains("main thread")
                ? "macOS opens a window only from the first thread; start Java with -XstartOnFirstThread"
                : "There is no display to open a window on; run this on a desktop";
    }

    private void setFocus(boolean focus) {
        hasFocus = focus;
        if (running != null) {
            deliverQueuedKeys();
            running.shell().devices().setFocus(focus);
            settings.setFrameRate(focus && running.platform().quality() != Quality.LOW ? FULL_RATE : SPARING_RATE);
            // Wayland sends a hidden window no vertical sync, and waiting for one would stop the match.
            GLFW.glfwSwapInterval(focus ? 1 : 0);
        }
    }

    /** The engine queues keys, so they must go ahead of any later event that is handled at once. */
    private void deliverQueuedKeys() {
        keyInput.update();
    }

    /** All that exists only once the window is open. */
    private record Running(GlfwDesktop desktop, Platform platform, Shell shell, Painter painter) {
        void close() {
            shell.close();
            platform.speaker().close();
            platform.gamepads().close();
        }
    }
}
