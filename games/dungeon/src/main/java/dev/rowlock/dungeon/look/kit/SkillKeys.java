package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.List;

/** The keys of the skill slots. While cards are on offer, the first three pick those instead. */
public final class SkillKeys {
    /** By slot. */
    public static final List<Action> ALL = List.of(
            new Action("skill1", "First skill, or left card", Key.DIGIT_1, Key.PAD_SHIFT_WEST),
            new Action("skill2", "Second skill, or middle card", Key.DIGIT_2, Key.PAD_SHIFT_NORTH),
            new Action("skill3", "Third skill, or right card", Key.DIGIT_3, Key.PAD_SHIFT_EAST),
            new Action("skill4", "Fourth skill", Key.DIGIT_4, Key.PAD_SHIFT_SOUTH),
            new Action("skill5", "Skill from gear", Key.Y, Key.MOUSE_MIDDLE, Key.PAD_SHIFT_RIGHT_THUMB));

    private SkillKeys() {}
}
