package dev.rowlock.jme;

import java.awt.Rectangle;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** Puts the window on a monitor, at a size that suits it or over all of it. */
final class Monitors {
    private static final double MOST_OF_THE_DESKTOP = 0.9;

    private final long window;
    private Rectangle windowed = new Rectangle();

    Monitors(long window) {
        this.window = window;
    }

    /** Enlarges the window on a dense monitor, and shrinks it on one that it would overflow. */
    void fitToMonitor() {
        Rectangle now = bounds();
        Rectangle desktop = workArea(monitorUnder(now));
        double room = Math.min(desktop.getWidth() / now.width, desktop.getHeight() / now.height);
        double factor = Math.min(density(), MOST_OF_THE_DESKTOP * room);
        if (factor > 1 || (room > 0 && room < 1)) {
            int width = (int) (factor * now.width);
            int height = (int) (factor * now.height);
            place(new Rectangle(
                    desktop.x + (desktop.width - width) / 2, desktop.y + (desktop.height - height) / 2, width, height));
        }
    }

    void setFullScreen(boolean isFullScreen) {
        if (!isFullScreen) {
            place(windowed);
            return;
        }
        windowed = bounds();
        long monitor = monitorUnder(windowed);
        GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        if (mode != null) {
            GLFW.glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    /** Windows and X11 measure a window in pixels, however small they are. macOS and Wayland scale it by themselves. */
    private float density() {
        int platform = GLFW.glfwGetPlatform();
        float[] scale = {1};
        if (platform == GLFW.GLFW_PLATFORM_WIN32 || platform == GLFW.GLFW_PLATFORM_X11) {
            GLFW.glfwGetWindowContentScale(window, scale, null);
        }
        return scale[0];
    }

    private void place(Rectangle area) {
        GLFW.glfwSetWindowMonitor(window, 0, area.x, area.y, area.width, area.height, GLFW.GLFW_DONT_CARE);
    }

    private Rectangle bounds() {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetWindowPos(window, x, y);
        GLFW.glfwGetWindowSize(window, width, height);
        return new Rectangle(x[0], y[0], width[0], height[0]);
    }

    private static long monitorUnder(Rectangle area) {
        PointerBuffer monitors = GLFW.glfwGetMonitors();
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            if (workArea(monitors.get(i)).contains(area.getCenterX(), area.getCenterY())) {
                return monitors.get(i);
            }
        }
        return GLFW.glfwGetPrimaryMonitor();
    }

    private static Rectangle workArea(long monitor) {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetMonitorWorkarea(monitor, x, y, width, height);
        return new Rectangle(x[0], y[0], width[0], height[0]);
    }
}
