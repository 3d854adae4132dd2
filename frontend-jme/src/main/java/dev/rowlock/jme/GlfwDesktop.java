package dev.rowlock.jme;

import com.jme3.util.BufferUtils;
import dev.rowlock.jme.screen.Desktop;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;

/** The window's title, pointer, clipboard and full screen, which the engine changes only by restarting. */
final class GlfwDesktop implements Desktop {
    private static final int RETICLE_PIXELS = 33;

    private final long window;
    private final String title;
    private final long reticle = newReticle();
    private final Monitors monitors;
    private String status = "";
    private boolean isAiming;
    private boolean isFullScreen;

    GlfwDesktop(long window, String title) {
        this.window = window;
        this.title = title;
        GLFW.glfwSetWindowSizeLimits(window, 320, 240, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        monitors = new Monitors(window);
        monitors.fitToMonitor();
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(GLFW.glfwGetClipboardString(window), "");
    }

    @Override
    public void copy(String text) {
        GLFW.glfwSetClipboardString(window, text);
    }

    @Override
    public void quit() {
        GLFW.glfwSetWindowShouldClose(window, true);
    }

    /** Applies whichever of these has changed. While aiming, the pointer is a reticle and stays in the window. */
    void follow(String newStatus, boolean aiming, boolean fullScreen) {
        if (!newStatus.equals(status)) {
            status = newStatus;
            GLFW.glfwSetWindowTitle(window, title + " - " + (status.equalsIgnoreCase(title) ? "Main menu" : status));
        }
        if (aiming != isAiming) {
            isAiming = aiming;
            GLFW.glfwSetCursor(window, aiming ? reticle : 0);
            GLFW.glfwSetInputMode(
                    window, GLFW.GLFW_CURSOR, aiming ? GLFW.GLFW_CURSOR_CAPTURED : GLFW.GLFW_CURSOR_NORMAL);
        }
        if (fullScreen != isFullScreen) {
            isFullScreen = fullScreen;
            monitors.setFullScreen(fullScreen);
        }
    }

    /** A white ring and dot, edged in black. */
    private static long newReticle() {
        int middle = RETICLE_PIXELS / 2;
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * RETICLE_PIXELS * RETICLE_PIXELS);
        for (int i = 0; i < RETICLE_PIXELS * RETICLE_PIXELS; i++) {
            int row = i / RETICLE_PIXELS;
            double radius = Math.hypot(i % RETICLE_PIXELS - middle, row - middle);
            double off = Math.min(Math.abs(radius - 10), radius - 0.5);
            byte white = level(1.6 - off);
            pixels.put(white).put(white).put(white).put(level(2.8 - off));
        }
        try (GLFWImage image = GLFWImage.malloc()) {
            return GLFW.glfwCreateCursor(image.set(RETICLE_PIXELS, RETICLE_PIXELS, pixels.flip()), middle, middle);
        }
    }

    private static byte level(double share) {
        return (byte) Math.round(255 * Math.max(0, Math.min(1, share)));
    }
}
