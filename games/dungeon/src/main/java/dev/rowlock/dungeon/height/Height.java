package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.floor.FloorStyle;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Press;
import java.util.List;

/** Gravity, jumps, pads and lava, and the floors that are built with them. */
public final class Height {
    /** The content that it reads. */
    public static final List<String> FILES = List.of(HeightSpec.FILE);

    /** Its numbers. */
    public final HeightSpec spec;

    /** Jumps. */
    public final Press jump;

    /** Who is on the ground. */
    public final Footing footing;

    /** A pilot, who is the source, jumped, was thrown by a pad, or was burnt by lava, at a place and a z. */
    public final EventType jumped, thrown, burned;

    /** A pilot came down at a place and a z, at so many tiles a second. */
    public final EventType landed;

    private final Land land;

    /** Declares the feature. Enemies fall after they have moved, so it comes after the foes. */
    public Height(Core core) {
        land = core.stage.land;
        spec = core.rules.content().read(HeightSpec.FILE, HeightSpec.class);
        jump = core.rules.input().press("jump");
        footing = new Footing(core.rules.state());
        jumped = GameEvents.located(core.rules, "jumped").fixed("z");
        thrown = GameEvents.located(core.rules, "thrown").fixed("z");
        burned = GameEvents.located(core.rules, "burned").fixed("z");
        landed = GameEvents.located(core.rules, "landed").fixed("z").fixed("speed");
        var gravity = new Gravity(land, spec);
        core.enrolment.onEnrol(footing::clearRow);
        core.schedule.add(Phase.PILOTS_MOVE, "leaping", new Leaping(core, this, gravity));
        core.schedule.add(Phase.ENEMIES_MOVE, "enemyFalls", new EnemyFalls(core, gravity));
    }

    /** The shapes of floor that have height. */
    public FloorStyle[] floorStyles() {
        return new FloorStyle[] {new Storeys(land), new Foundry(land)};
    }
}
