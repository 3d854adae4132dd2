package dev.rowlock.jme;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import dev.rowlock.jme.fake.FakeApplication;
import dev.rowlock.jme.fake.FakeSession;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.jme.settings.SettingsFile;
import dev.rowlock.sim.frontend.RefusedException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;

/** The time and memory that each frame took, in a real window. */
final class Frames {
    final long[] nanos;
    final long[] bytes;
    /** What all threads, a software renderer's included, had used by the end of each frame. */
    final long[] processorNanos;

    private Frames(int count) {
        nanos = new long[count];
        bytes = new long[count];
        processorNanos = new long[count];
    }

    static Frames of(FakeSession session, Quality quality, int count, Path dataFolder, AfterEach afterEach)
            throws RefusedException {
        var settings = new SettingsFile(dataFolder);
        settings.settings().quality = quality;
        settings.save();
        var application = new FakeApplication(dataFolder);
        var frames = new Frames(count);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        application.opening = session;
        session.onFrame = new Runnable() {
            private int frame = -1;
            private long lastNanos;
            private long lastBytes;

            @Override
            public void run() {
                long nanos = System.nanoTime();
                long bytes = threads.getCurrentThreadAllocatedBytes();
                if (frame >= 0 && frame < count) {
                    frames.nanos[frame] = nanos - lastNanos;
                    frames.bytes[frame] = bytes - lastBytes;
                    frames.processorNanos[frame] = system.getProcessCpuTime();
                }
                frame++;
                application.isStopping |= frame >= count || afterEach.isEnough(frames, frame);
                lastNanos = nanos;
                lastBytes = threads.getCurrentThreadAllocatedBytes();
            }
        };
        new JmeFrontend().run(application);
        return frames;
    }

    /** Runs in the window's thread, and what it allocates is not counted. */
    @FunctionalInterface
    interface AfterEach {
        boolean isEnough(Frames frames, int measured);
    }
}
