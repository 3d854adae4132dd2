package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Press;

/** What a pilot can do from tick to tick, in 22 bits. */
public final class Controls {
    /** Movement along each axis. Together they never exceed full speed. */
    public final Axis moveX, moveY;

    /** The direction of fire. */
    public final Axis aim;

    /** Shoots for as long as it is held. */
    public final Button fire;

    /** Dashes the way the pilot is moving, or along the aim from a standstill. */
    public final Press dash;

    /** Declares the controls. */
    public Controls(InputLayout input) {
        moveX = input.axis("moveX", 5);
        moveY = input.axis("moveY", 5);
        aim = input.angle("aim", 10);
        fire = input.button("fire");
        dash = input.press("dash");
    }
}
