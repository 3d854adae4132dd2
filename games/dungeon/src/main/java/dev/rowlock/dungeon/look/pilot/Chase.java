package dev.rowlock.dungeon.look.pilot;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.FogStyle;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;

/** Keeps each camera on its pilot, and glides over to a living friend while that pilot is down or only watches.
 * On a floor, the view sees what that pilot does. */
final class Chase {
    private static final float TILES_ACROSS = 21;
    private static final float TILES_DOWN = 20;
    private static final float CATCH_UP_PER_SECOND = 2.5f;

    private static final float STEADY_RISE = 1;
    private static final FogStyle FOG = new FogStyle(0.8f, 0.25f, 2);

    // The camera stops this far from an edge: enough to show mostly arena, too little to put the pilot under the HUD.
    private static final float MARGIN_ACROSS = 9.5f;
    private static final float MARGIN_DOWN = 7.5f;

    private final Stage stage;
    private final Pilots pilots;
    private final PilotFigures figures;
    private final Scene scene;
    private final int[] watched = new int[Pilots.SEATS];
    private final float[] lagX = new float[Pilots.SEATS];
    private final float[] lagY = new float[Pilots.SEATS];

    Chase(World world, PilotFigures figures, Scene scene) {
        stage = world.stage();
        pilots = world.pilots();
        this.figures = figures;
        this.scene = scene;
    }

    void aim(View view) {
        int seat = view.pilot();
        int target = targetOf(seat);
        if (target == Pilots.NOBODY) {
            return;
        }
        if (target != watched[seat]) {
            watched[seat] = target;
            lagX[seat] = view.camera().x() - centreX(target);
            lagY[seat] = view.camera().y() - centreY(target);
        }
        boolean snaps = scene.isCut() || target == seat;
        float kept = snaps ? 0 : 1 / (1 + CATCH_UP_PER_SECOND * scene.elapsedSeconds());
        lagX[seat] *= kept;
        lagY[seat] *= kept;
        view.camera().lookAt(centreX(target) + lagX[seat], centreY(target) + lagY[seat], TILES_ACROSS, TILES_DOWN);
        // The view stays level through a jump, and rises only with a pad's throw.
        view.camera().followElevation(Math.max(figures.drawnFooting(target), figures.drawnZ(target) - STEADY_RISE));
        if (stage.kind() == Stage.Kind.FLOOR) {
            float range = Units.tiles(pilots.spec.sightRange());
            view.fog().lookFrom(figures.drawnX(target), figures.drawnY(target), range, FOG);
        }
    }

    private float centreX(int pilot) {
        return inside(figures.drawnX(pilot), scene.terrain().width(), MARGIN_ACROSS);
    }

    private float centreY(int pilot) {
        return inside(figures.drawnY(pilot), scene.terrain().height(), MARGIN_DOWN);
    }

    private static float inside(float position, int side, float margin) {
        return Math.max(margin, Math.min(position, side - margin));
    }

    private int targetOf(int seat) {
        if (pilots.isAlive(seat)) {
            return seat;
        }
        int friend = pilots.nearestLiving(pilots.x[seat], pilots.y[seat]);
        int former = watched[seat];
        if (!scene.isCut() && (pilots.isAlive(former) || (friend == Pilots.NOBODY && pilots.isPresent(former)))) {
            return former;
        }
        return friend == Pilots.NOBODY && pilots.isPresent(seat) ? seat : friend;
    }
}
