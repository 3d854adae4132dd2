package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.barrage.Strikes;
import dev.rowlock.dungeon.boss.Blinks;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.role.Corpses;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** Draws what lies on the ground: where strikes will land, where a boss will appear, and what a summoner could raise. */
final class GroundSigns {
    private static final Model BONES = new ModelBuilder()
            .pair(ModelBuilder.plate(Outline.line(-0.9, -0.55, 0.7, 0.6, 0.2), 0, 0.12))
            .add(ModelBuilder.plate(Outline.polygon(7, 0.42).moved(0.15, 0), 0, 0.4)
                    .tapered(0.65))
            .build('%');
    private static final int BONE_COLOR = 0x8A8296;
    private static final int ROTTING_TICKS = Ticks.PER_SECOND;
    private static final int GOLDEN_ANGLE = 25_033;

    private final World world;
    private final Scene scene;
    private final Strikes strikes;
    private final Blinks blinks;
    private final Corpses corpses;
    private final Batch<Model> bones;

    GroundSigns(World world, Scene scene) {
        this.world = world;
        this.scene = scene;
        strikes = world.foes().strikes;
        blinks = world.foes().blinks;
        corpses = world.foes().remains.corpses;
        bones = scene.declare(BONES, corpses.capacity()).showing("corpses");
    }

    void draw() {
        for (int strike = 0; strike < strikes.size(); strike++) {
            markStrike(strike, Units.tiles(strikes.x[strike]), Units.tiles(strikes.y[strike]));
        }
        for (int blink = 0; blink < blinks.size(); blink++) {
            float left = (float) blinks.ticksLeft[blink] / Warning.TICKS;
            scene.ring(
                            Units.tiles(blinks.x[blink]),
                            Units.tiles(blinks.y[blink]),
                            0.8f + 1.4f * left,
                            0.2f,
                            Anatomy.GHOSTLY,
                            0.9f)
                    .overFog();
        }
        for (int corpse = 0; corpse < corpses.size(); corpse++) {
            float left = Math.min((float) (corpses.goneTick[corpse] - world.tick()) / ROTTING_TICKS, 1);
            bones.add(corpses.id[corpse], corpses.x[corpse], corpses.y[corpse])
                    .facing(corpses.id[corpse] * GOLDEN_ANGLE)
                    .scale(0.3f * Math.max(left, 0))
                    .tint(BONE_COLOR)
                    .row(corpse);
        }
    }

    /** An outline of all that will be hit, and a disc that reaches it as the strike lands. */
    private void markStrike(int strike, float x, float y) {
        float radius = Units.tiles(strikes.radius[strike]);
        float filled = radius * (1 - (float) strikes.ticksLeft[strike] / strikes.warningTicks[strike]);
        float z = Units.tiles(strikes.z[strike]);
        int edge = Anatomy.colorOfAttack(strikes.affliction[strike], Palette.DANGER);
        scene.ring(x, y, filled, filled, Palette.DANGER, 0.35f).at(z).overFog();
        scene.ring(x, y, radius, 0.09f, edge, 0.95f).at(z).overFog();
    }
}
