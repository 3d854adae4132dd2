package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.steering.Controller;
import java.util.List;

/** One feature's share of the presenter. It fills in only the methods that it needs. */
public interface Facet extends Presenter {
    @Override
    default void draw() {}

    @Override
    default void steer(int pilot, Controller controller, Intent intent) {}

    /** What it adds to the one menu. This is asked once. */
    default List<Page> pages() {
        return List.of();
    }
}
