package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.steering.Controller;
import java.lang.management.ManagementFactory;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Draws each golden run as far as its first patch, which would call for a new presenter. */
class PresenterAllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int MAX_PASSES = 5;
    private static final int ROWS_PER_FRAME = 4;
    private static final int FRAMES_PER_TAB = 5;
    private static final int FRAMES_PER_MENU = 6 * FRAMES_PER_TAB;

    // A scene's pools grow to fit, and the JVM loads classes. A frame counts only if it allocates in every pass.
    @ParameterizedTest
    @EnumSource
    void aFrameAllocatesNothingWithTheMenuOpenOrShut(Tour tour) throws ReplayException {
        try (Replay replay = Replay.open(tour.replayFile())) {
            var viewer = new Viewer(replay);
            SortedMap<Integer, Long> bytesByTick = viewer.watch(Integer.MAX_VALUE);
            assertTrue(viewer.menuFrames > FRAMES_PER_MENU, "The menu was hardly shown");
            for (int pass = 1; pass < MAX_PASSES && !bytesByTick.isEmpty(); pass++) {
                SortedMap<Integer, Long> again = viewer.watch(bytesByTick.lastKey());
                again.keySet().retainAll(bytesByTick.keySet());
                bytesByTick = again;
            }
            assertEquals(new TreeMap<>(), bytesByTick, "Bytes allocated, by the frame's tick");
        }
    }

    private static final class Viewer implements Intent.Actions {
        int menuFrames;

        private final Replay replay;
        private final Simulation<World> simulation;
        private final Snapshot start;
        private final Director director;
        private final Controller controller = new Controller(GAME.actions());
        private final Intent intent = new Intent(this);
        private final Events events = new Events(Simulation.MAX_EVENTS_PER_ROW);

        Viewer(Replay replay) throws ReplayException {
            this.replay = replay;
            simulation = new Simulation<>(GAME, replay.setup());

            start = simulation.state().snapshot();
            director = Director.of(scene -> GAME.presenter(simulation.world(), scene))
                    .orElseThrow();
            director.follow(0);
        }

        /** Returns the frames that allocated. */
        SortedMap<Integer, Long> watch(int lastTick) throws ReplayException {
            var bytesByTick = new TreeMap<Integer, Long>();
            simulation.restore(start);
            director.cut();
            try (RowCursor rows = replay.rows()) {
                for (int row = 1; rows.next() && rows.row().tick() <= lastTick && !isPatch(rows); row++) {
                    simulation.predict(rows.row());
                    events.addAll(simulation.events());
                    long bytes = row % ROWS_PER_FRAME == 0 ? bytesInFrame(row / ROWS_PER_FRAME) : 0;
                    if (bytes > 0) {
                        bytesByTick.put(simulation.tick(), bytes);
                    }
                }
            }
            return bytesByTick;
        }

        private boolean isPatch(RowCursor rows) {
            var commands = rows.row().commands();
            return commands.size() > 0
                    && simulation.commands().names().get(commands.type(0)).equals("patch");
        }

        private long bytesInFrame(int frame) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            director.frame(simulation.tick(), 0.5, (double) ROWS_PER_FRAME / GAME.tickRate(), events);
            browse(frame);
            director.presenter().steer(0, controller, intent);
            controller.endFrame();
            events.restartAt(simulation.tick());
            return THREADS.getCurrentThreadAllocatedBytes() - before;
        }

        /** Keeps the menu open half of the time, going through its tabs and entries. */
        private void browse(int frame) {
            MenuCursor cursor = director.scene().views().get(0).cursor();
            if (cursor.isShown() != (frame / FRAMES_PER_MENU % 2 == 1)) {
                controller.tap(Keys.MENU);
            } else if (cursor.isShown()) {
                menuFrames++;
                if (frame % FRAMES_PER_TAB == 0) {
                    cursor.turnTo(frame / FRAMES_PER_TAB % (FRAMES_PER_MENU / FRAMES_PER_TAB));
                } else {
                    cursor.press(MenuKey.DOWN);
                }
            }
        }

        @Override
        public boolean press(long bits) {
            return true;
        }

        @Override
        public boolean send(Command command) {
            return true;
        }
    }
}
