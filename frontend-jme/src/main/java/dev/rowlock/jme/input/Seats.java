package dev.rowlock.jme.input;

import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who holds which device in a match. The first player has the keyboard and mouse, and every other needs a
 * gamepad. One that is left over is the first player's.
 */
public final class Seats {
    /** What {@link #update} returns when all is well. */
    public static final int NOBODY = -1;

    static final float DEAD_ZONE = 0.2f;

    private static final float AIM_DEAD_ZONE = 0.35f;

    private final Devices devices;
    private final Bindings bindings;
    private final @Nullable Pad[] pads;
    private final boolean[][] heldBack;
    private final List<MenuKeys> menuKeys;
    private final List<Chords> chords;
    private boolean firstUsesPad;

    /** Shares out the gamepads that are connected now. */
    public Seats(int players, Devices devices, Bindings bindings) {
        this.devices = devices;
        this.bindings = bindings;
        pads = new Pad[players];
        heldBack = new boolean[players][bindings.actions().size()];
        menuKeys = Stream.generate(MenuKeys::new).limit(players).toList();
        chords = Stream.generate(() -> new Chords(bindings)).limit(players).toList();
        if (devices.pads().stream().filter(Pad::isConnected).count() >= players) {
            pads[0] = devices.lastPad() == null ? sparePad() : devices.lastPad();
        }
        update();
    }

    /** Follows gamepads as they come and go. Returns a player who has just lost the one in use, or {@link #NOBODY}. */
    public int update() {
        int dropped = NOBODY;
        for (int turn = 1; turn <= pads.length; turn++) {
            int player = turn % pads.length;
            Pad pad = pads[player];
            if (pad != null && !pad.isConnected()) {
                dropped = usesPad(player) ? player : dropped;
                pads[player] = null;
            } else if (pad == null) {
                pads[player] = sparePad();
            }
        }
        Pad last = devices.lastPad();
        if (last != null && last.isConnected() && (last == pads[0] || isSpare(last))) {
            pads[0] = last;
            firstUsesPad = true;
        } else if (last == null || pads[0] == null) {
            firstUsesPad = false;
        }
        return dropped;
    }

    /** Whether a player is using a gamepad, and not the keyboard and mouse. */
    public boolean usesPad(int player) {
        return player > 0 || firstUsesPad;
    }

    /** Whether a player has a gamepad, in use or not. */
    public boolean hasPad(int player) {
        return pads[player] != null;
    }

    /** The player whose gamepad has Start down, or else the one who has the keyboard. */
    public int onMenuButton() {
        for (int player = 0; player < pads.length; player++) {
            Pad pad = pads[player];
            if (pad != null && pad.isStartDown()) {
                return player;
            }
        }
        return 0;
    }

    /**
     * Gives a player's keys to the game's menu, if they have one open, in each frame before they {@link #steer}.
     * Returns the mouse button that they pressed in it, if any, for whoever knows what is under the pointer.
     */
    public @Nullable Key navigate(int player, MenuCursor cursor, float elapsedSeconds) {
        Pad pad = devices.hasFocus() ? pads[player] : null;
        return menuKeys.get(player).poll(cursor, player == 0 ? devices : null, pad, elapsedSeconds);
    }

    /** Sets a player's actions, and their aim if a stick gives it. */
    public void steer(int player, Controller controller) {
        Pad pad = devices.hasFocus() ? pads[player] : null;
        if (pad != null) {
            chords.get(player).poll(pad);
        }
        for (int i = 0; i < bindings.actions().size(); i++) {
            Action action = bindings.actions().get(i);
            float value = strongest(bindings.keys(action), pad, player);
            heldBack[player][i] &= value > 0;
            controller.set(action, heldBack[player][i] ? 0 : value);
        }
        if (pad != null && Math.hypot(pad.aimX(), pad.aimY()) > AIM_DEAD_ZONE) {
            controller.aimAlong(pad.aimX(), pad.aimY());
        }
    }

    /** Ignores a player's keys until each is let go, so that the press which closes a menu does nothing in play. */
    public void holdBack(int player) {
        Arrays.fill(heldBack[player], true);
        menuKeys.get(player).holdBack();
    }

    /** Runs the motors of a player's own gamepad, if they are using it. */
    public void rumble(int player, float heavy, float light) {
        Pad pad = pads[player];
        if (pad != null && usesPad(player) && heavy + light > 0) {
            pad.rumble(heavy, light);
        }
    }

    private float strongest(List<Key> keys, @Nullable Pad pad, int player) {
        float value = 0;
        for (int i = 0; i < keys.size(); i++) {
            if (menuKeys.get(player).hasTaken(keys.get(i).unshifted())) {
                continue;
            }
            if (player == 0 && devices.isDown(keys.get(i))) {
                return 1;
            } else if (pad != null) {
                value = Math.max(value, (chords.get(player).value(pad, keys.get(i)) - DEAD_ZONE) / (1 - DEAD_ZONE));
            }
        }
        return value;
    }

    private @Nullable Pad sparePad() {
        for (int i = 0; i < devices.pads().size(); i++) {
            Pad pad = devices.pads().get(i);
            if (pad.isConnected() && isSpare(pad)) {
                return pad;
            }
        }
        return null;
    }

    private boolean isSpare(Pad pad) {
        for (Pad taken : pads) {
            if (taken == pad) {
                return false;
            }
        }
        return true;
    }
}
