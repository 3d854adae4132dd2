package dev.rowlock.jme;

import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Frontend;
import dev.rowlock.sim.frontend.RefusedException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The window. It needs OpenGL 3.3, which a software renderer may supply. */
public final class JmeFrontend implements Frontend {
    /** Loads nothing of the engine. */
    public JmeFrontend() {}

    @Override
    public String name() {
        return "jme";
    }

    @Override
    public void run(Application application) throws RefusedException {
        // AWT only rasterises text here. If it reached for the window system, it would hang macOS's main thread.
        System.setProperty("java.awt.headless", "true");
        Logger engineLog = Logger.getLogger("com.jme3");
        engineLog.setLevel(Level.OFF);
        // The engine looks for shaders through the thread's loader, which may not be the one that holds this module.
        ClassLoader callers = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(JmeFrontend.class.getClassLoader());
        try {
            new Window(application).run();
        } finally {
            Thread.currentThread().setContextClassLoader(callers);
            engineLog.setLevel(null);
        }
    }
}
