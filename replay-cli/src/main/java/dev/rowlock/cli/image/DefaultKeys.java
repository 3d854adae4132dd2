package dev.rowlock.cli.image;

import dev.rowlock.sim.hud.Prompts;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;

/** A picture has no player, so each prompt shows its action's first default. */
final class DefaultKeys implements Prompts {
    @Override
    public String key(Action action) {
        return action.defaults().stream().findFirst().map(Key::label).orElse("");
    }

    @Override
    public String key(MenuKey key) {
        return key.key(false).label();
    }
}
