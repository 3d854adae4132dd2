package dev.rowlock.dungeon.weapon;

import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Press;

/** What a pilot does with their weapons beside firing, in 3 bits. */
public final class WeaponControls {
    /** The argument to {@link #draw} that means whichever slot is not in hand when the press lands. */
    public static final int OTHER_SLOT = Guns.SLOTS;

    /** Fills the magazine from the reserve. */
    public final Press reload;
    /** Switches to a slot, or to the {@link #OTHER_SLOT}. */
    public final Press draw;

    /** Declares the controls. */
    public WeaponControls(InputLayout input) {
        reload = input.press("reload");
        draw = input.press("draw", OTHER_SLOT + 1);
    }
}
