package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.SkillKeys;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.skill.Blocks;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.skill.Flasks;
import dev.rowlock.dungeon.skill.SkillSlots;
import dev.rowlock.dungeon.skill.Vocations;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.List;

/** A pilot's energy, skills, flask and block on their HUD. The bar also says why a press did nothing. */
final class SkillBar {
    static final Action FLASK = new Action("flask", "Drink from the flask", Key.T, Key.PAD_SHIFT_RIGHT_BUMPER);
    static final Action BLOCK = new Action("block", "Block", Key.LEFT_CONTROL, Key.PAD_SHIFT_LEFT_TRIGGER);

    private static final float NOTE_SECONDS = 1.2f;
    private static final List<Refusal> REFUSALS = List.of(Refusal.values());

    private final Classes classes;
    private final List<SkillFace> faces;
    private final List<String> classNames;
    private final Afterglow noted;
    private final String[] notes = new String[Pilots.SEATS];

    SkillBar(Classes classes, Scene scene, List<SkillFace> faces) {
        this.classes = classes;
        this.faces = faces;
        classNames = Words.titles(classes.vocations.kinds.ids());
        noted = new Afterglow(scene, NOTE_SECONDS);
    }

    void noteRefusal(int pilot, int reason, boolean isFlask) {
        noted.start(pilot);
        notes[pilot] = switch (REFUSALS.get(reason)) {
            case DEAD, RELOADING, TOO_SOON -> "Not ready yet";
            case STUNNED -> "You are stunned";
            case SILENCED -> "You are silenced";
            case EMPTY -> isFlask ? "The flask is empty" : "Too little energy";
            case BAD_SLOT -> "No gear grants you a skill";
            case NEEDLESS -> "No need of that now";
        };
    }

    void compose(View view) {
        int pilot = view.pilot();
        Vocations vocations = classes.vocations;
        Panel panel = view.panel(Panel.Anchor.BOTTOM);
        Line bar =
                panel.bar(TextSize.SMALL, SkillFace.ENERGY, (float) vocations.energy[pilot] / vocations.maxEnergy, 15);
        bar.text().append(noted.left(pilot) > 0 ? notes[pilot] : classNames.get(vocations.kind[pilot]));
        bar.detail().append(Fixed.floor(vocations.energy[pilot]));
        for (int slot = 0; slot < SkillSlots.PER_PILOT; slot++) {
            if (classes.skillIn(pilot, slot) != Classes.NO_SKILL) {
                showSkill(panel, pilot, slot);
            }
        }
        Panel gauges = view.panel(Panel.Anchor.TOP_LEFT).boxed();
        showFlask(gauges, pilot, classes.flasks);
        showBlock(gauges, pilot, classes.blocks);
    }

    private void showSkill(Panel panel, int pilot, int slot) {
        int skill = classes.skillIn(pilot, slot);
        int row = SkillSlots.row(pilot, slot);
        SkillFace face = faces.get(skill);
        Refusal refusal = classes.refusal(pilot, slot);
        Slot shown = panel.slot(refusal == null || refusal == Refusal.TOO_SOON ? face.color() : Palette.EMPTY)
                .icon(face.icon())
                .prompt(SkillKeys.ALL.get(slot))
                .selected(classes.slots.pulsesLeft[row] > 0);
        shown.name().append(face.name());
        int ticksLeft = classes.slots.cooldownTicks[row];
        if (ticksLeft > 0) {
            shown.cooldown((float) ticksLeft / classes.skills.get(skill).cooldownTicks());
            shown.count().append(Words.secondsLeft(ticksLeft));
        }
    }

    private static void showFlask(Panel panel, int pilot, Flasks flasks) {
        boolean isEmpty = flasks.draughts[pilot] == 0;
        float readiness = isEmpty
                ? (float) flasks.kills[pilot] / flasks.spec.killsPerDraught()
                : 1 - (float) flasks.cooldownTicks[pilot] / Ticks.of(flasks.spec.cooldownSeconds());
        Line bar = gauge(panel, Palette.HEALTH, readiness).prompt(FLASK);
        bar.text().append("Flask");
        bar.detail().append(flasks.draughts[pilot]).append(" / ").append(flasks.spec.draughts());
    }

    private static void showBlock(Panel panel, int pilot, Blocks blocks) {
        float readiness = 1 - (float) blocks.restTicks[pilot] / Ticks.of(blocks.spec.restSeconds());
        gauge(panel, SkillFace.GUARD, readiness).prompt(BLOCK).text().append("Block");
    }

    private static Line gauge(Panel panel, int color, float readiness) {
        return panel.bar(TextSize.SMALL, readiness < 1 ? Palette.EMPTY : Colors.mix(color, 0, 0.45f), readiness, 15);
    }
}
