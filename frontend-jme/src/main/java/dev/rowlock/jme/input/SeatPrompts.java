package dev.rowlock.jme.input;

import dev.rowlock.sim.hud.Prompts;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;

/** Names the keys of one player, on the device that they are using now. */
public record SeatPrompts(int player, Seats seats, Bindings bindings, KeyNames names) implements Prompts {
    @Override
    public String key(Action action) {
        Key key = bindings.first(action, seats.usesPad(player));
        return key == null ? "" : names.inPrompt(key);
    }

    @Override
    public String key(MenuKey key) {
        boolean usesPad = seats.usesPad(player);
        return key == MenuKey.CLOSE && !usesPad ? "Esc" : names.of(key.key(usesPad));
    }
}
