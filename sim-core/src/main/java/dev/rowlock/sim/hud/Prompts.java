package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.steering.Action;

/** Says what one player presses, on the device that they are using. */
public interface Prompts {
    /** For a replay, where nobody presses anything. */
    Prompts NONE = new Prompts() {
        @Override
        public String key(Action action) {
            return "";
        }

        @Override
        public String key(MenuKey key) {
            return "";
        }
    };

    /** The name of the key for an action, or nothing. */
    String key(Action action);

    /** The name of one of a menu's keys, or nothing. */
    String key(MenuKey key);
}
