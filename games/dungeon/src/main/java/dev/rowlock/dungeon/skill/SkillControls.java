package dev.rowlock.dungeon.skill;

import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Press;

/** What a pilot does with their class, in 5 bits. */
public final class SkillControls {
    /** Uses the skill in a slot. */
    public final Press use;
    /** Drinks from the flask. */
    public final Press drink;
    /** Blocks for as long as it is held. */
    public final Button block;

    SkillControls(InputLayout input) {
        use = input.press("useSkill", SkillSlots.PER_PILOT);
        drink = input.press("drink");
        block = input.button("block");
    }
}
