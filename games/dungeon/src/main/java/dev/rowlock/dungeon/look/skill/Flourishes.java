package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.skill.Classes;
import dev.rowlock.dungeon.skill.SkillSpec;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** The sparks, sounds and rumbles of skills, flasks and blocks. */
final class Flourishes {
    private static final Burst GLINTS = new Burst(8, 7, 0.3f, 0.07f);
    private static final Burst MOTES = new Burst(26, 3.5f, 0.9f, 0.09f);
    private static final Burst SHOCK = new Burst(70, 15, 0.6f, 0.12f);

    private final Classes classes;
    private final Scene scene;
    private final Senses senses;
    private final List<SkillFace> faces;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles = Rumbles.load();

    Flourishes(Classes classes, Scene scene, Senses senses, Sounds<Cue> sounds, List<SkillFace> faces) {
        this.classes = classes;
        this.scene = scene;
        this.senses = senses;
        this.faces = faces;
        this.sounds = sounds;
    }

    void used(int pilot, int skill, int x, int y, int z) {
        SkillSpec spec = classes.skills.get(skill);
        int color = faces.get(skill).color();
        senses.rumble(pilot, rumbles.skill());
        if (spec.item().isPresent()) {
            scene.effects().at(z).burst(MOTES, x, y, color);
            scene.effects().at(z).ripple(Math.max(Units.tiles(spec.item().get().partyRadius()), 2), x, y, color);
            sounds.of(Cue.BOON).playAt(x, y);
        } else if (spec.rushSeconds().isPresent()) {
            sounds.of(Cue.RUSH).playAt(x, y);
        } else if (spec.radius() > 0 && spec.pulses().isPresent()) {
            sounds.of(Cue.SUMMON).playAt(x, y);
        }
    }

    void pulsed(int pilot, int skill, int x, int y, int z) {
        SkillSpec spec = classes.skills.get(skill);
        int color = faces.get(skill).color();
        if (spec.volley().isPresent()) {
            scene.effects().at(z).burst(GLINTS, x, y, color);
            sounds.of(Cue.VOLLEY).playAt(x, y);
        }
        if (spec.radius() > 0 && spec.rhythm().count() == 1) {
            scene.effects().at(z).burst(SHOCK, x, y, color);
            scene.effects().at(z).ripple(Units.tiles(spec.radius()), x, y, color);
            sounds.of(spec.web().isPresent() ? Cue.SHATTER : Cue.IMPACT).playAt(x, y);
            senses.shake(pilot, 0.5f);
        } else if (spec.blast().isPresent()) {
            scene.effects().at(z).burst(GLINTS, x, y, color);
            sounds.of(Cue.WHIRL).playAt(x, y);
        }
    }

    void drank(int x, int y, int z) {
        scene.effects().at(z).burst(MOTES, x, y, Palette.HEALTH);
        scene.effects().at(z).ripple(1.5f, x, y, Palette.HEALTH);
        sounds.of(Cue.DRINK).playAt(x, y);
    }

    void reflected(int pilot, int x, int y, int z) {
        scene.effects().at(z).burst(GLINTS, x, y, Colors.WHITE);
        scene.effects().at(z).ripple(2, x, y, SkillFace.GUARD);
        sounds.of(Cue.REFLECT).playAt(x, y);
        senses.rumble(pilot, rumbles.reflect());
    }
}
