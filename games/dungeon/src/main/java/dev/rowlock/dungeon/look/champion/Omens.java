package dev.rowlock.dungeon.look.champion;

import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.champion.Affix;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Tints the discs that affixes have marked, and dresses their landing. The discs show without it, as after a seek. */
final class Omens {
    /** More than there can be discs at once. */
    private static final int REMEMBERED = 128;

    private static final int SKY = Fixed.of(5);
    private static final Burst DEBRIS = new Burst(18, 6, 0.7f, 0.12f);
    private static final BeamStyle LIGHTNING = new BeamStyle(0.12f, 0.35f, 0.3f);

    private final Strikes strikes;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final List<Aura> auras;
    private final int[] ids = new int[REMEMBERED];
    private final int[] affixes = new int[REMEMBERED];

    Omens(Strikes strikes, Scene scene, Sounds<Cue> sounds, List<Aura> auras) {
        this.strikes = strikes;
        this.scene = scene;
        this.sounds = sounds;
        this.auras = auras;
    }

    void mark(int id, int affix) {
        ids[id % REMEMBERED] = id;
        affixes[id % REMEMBERED] = affix;
    }

    void land(int id, int x, int y) {
        if (ids[id % REMEMBERED] != id) {
            return;
        }
        Affix affix = Affix.ALL.get(affixes[id % REMEMBERED]);
        scene.effects().burst(DEBRIS, x, y, colorOf(id));
        if (affix == Affix.THUNDERING) {
            scene.effects().beam(LIGHTNING, x, y, x, y, colorOf(id)).at(0, Units.tiles(SKY));
            sounds.of(Cue.THUNDERED).playAt(x, y);
        } else {
            sounds.of(affix == Affix.FROZEN ? Cue.SHATTERED : Cue.ERUPTED).playAt(x, y);
        }
    }

    void draw() {
        for (int strike = 0; strike < strikes.size(); strike++) {
            int id = strikes.id[strike];
            if (ids[id % REMEMBERED] == id) {
                float radius = Units.tiles(strikes.radius[strike]) - 0.09f;
                scene.ring(
                                Units.tiles(strikes.x[strike]),
                                Units.tiles(strikes.y[strike]),
                                radius,
                                0.2f,
                                colorOf(id),
                                0.7f)
                        .at(Units.tiles(strikes.z[strike]))
                        .overFog();
            }
        }
    }

    private int colorOf(int id) {
        return auras.get(affixes[id % REMEMBERED]).color();
    }
}
