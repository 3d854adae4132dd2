package dev.rowlock.golden.dungeon;

import dev.rowlock.sim.input.Press;
import java.util.List;

/** Has every pilot go through all the game's presses in turn, whether or not they can do anything, as no bot would. */
record Drill(Crew crew) implements Runnable {
    private static final int PRESS_EVERY_TICKS = 8;

    @Override
    public void run() {
        int tick = crew.simulation.tick();
        if (tick % PRESS_EVERY_TICKS == 0) {
            crew.forEachPilot(pilot -> press(pilot, tick / PRESS_EVERY_TICKS + pilot));
        }
    }

    private void press(int pilot, int turn) {
        List<Press> presses = crew.simulation.input().presses();
        Press press = presses.get(turn % presses.size());
        crew.press(pilot, press, turn / presses.size() % press.arguments());
    }
}
