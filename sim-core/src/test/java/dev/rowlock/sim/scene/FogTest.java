package dev.rowlock.sim.scene;

import static dev.rowlock.sim.scene.Stage.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.FogStyle;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.TileStyle;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FogTest {
    private static final FogStyle STYLE = new FogStyle(0.8f, 0.25f, 2);
    private static final float EPSILON = 0.01f;
    private static final int SIDE = 40;

    private final Stage stage = new Stage();
    private final Terrain terrain = stage.scene.terrain();
    private final Fog fog = stage.view().fog();

    FogTest() {
        terrain.reset(SIDE, SIDE, TileStyle.FLOOR);
    }

    @Test
    void sightFadesOverItsLastTwoTiles() {
        fog.lookFrom(20, 20, 10, STYLE);

        assertEquals(1, fog.clarity(20, 20));
        assertEquals(1, fog.clarity(28, 20), EPSILON);
        assertEquals(0.5, fog.clarity(20, 11), EPSILON);
        assertFalse(fog.sees(26, 28));
    }

    @Test
    void aWallIsLitEightTenthsDeepAtAnyAngleAndHidesWhatIsBehindIt() {
        wallAlongColumn(22);
        fog.lookFrom(21.5f, 20, 12, STYLE);

        for (float y : new float[] {20, 23.3f, 12.5f}) {
            assertEquals(1, fog.clarity(22.5f, y), EPSILON);
            assertTrue(fog.sees(22.79f, y));
            assertFalse(fog.sees(22.81f, y));
            assertFalse(fog.sees(23.01f, y));
        }
    }

    @Test
    void aShadowFadesOverAQuarterOfATileOnItsLitSide() {
        terrain.set(22, 20, TileStyle.WALL);
        // In line with the pillar's top edge, so that the shadow's edge runs along y = 20.
        fog.lookFrom(19, 20, 12, STYLE);

        assertFalse(fog.sees(26, 20.02f));
        assertEquals(0.5, fog.clarity(26, 19.875f), 0.07);
        assertEquals(1, fog.clarity(26, 19.72f));
        assertEquals(1, fog.clarity(21, 20.05f), "before the pillar there is no shadow");
    }

    @Test
    void nothingIsRemembered() {
        terrain.set(22, 20, TileStyle.WALL);
        fog.lookFrom(24, 15, 12, STYLE);
        assertTrue(fog.sees(25, 20.5f));

        fog.lookFrom(19, 20.5f, 12, STYLE);
        assertFalse(fog.sees(25, 20.5f));
    }

    @Test
    void aWallThatOpensIsSeenThroughAtOnce() {
        wallAlongColumn(22);
        fog.lookFrom(20, 20.5f, 12, STYLE);
        assertFalse(fog.sees(25, 20.5f));

        terrain.set(22, 20, TileStyle.FLOOR);
        fog.lookFrom(20, 20.5f, 12, STYLE);
        assertTrue(fog.sees(25, 20.5f));
    }

    @Test
    void ledgesAndPlatformsHideNothing() {
        terrain.setElevation(22, 20, 3);
        terrain.setPlatform(23, 20, 0, TileStyle.FLOOR, 1);
        fog.lookFrom(20, 20.5f, 12, STYLE);

        assertEquals(1, fog.clarity(25, 20.5f));
    }

    @Test
    void eachViewHasItsOwnFogAndAFrameThatAsksForNoneHasNone() {
        stage.director.follow(0, 1);
        Fog first = stage.scene.views().get(0).fog();
        first.lookFrom(5, 5, 4, STYLE);
        assertFalse(first.sees(30, 30));
        assertTrue(stage.scene.views().get(1).fog().sees(30, 30));

        stage.pass(0);
        assertTrue(first.sees(30, 30));
    }

    @Test
    void onlyWhatIsDeclaredToDrawOverFogShowsInIt() {
        Scene scene = stage.scene;
        Batch<Glow> bullets = scene.declare(new Glow('*', 1, true), 1).overFog();
        wallAlongColumn(22);
        fog.lookFrom(20, 20, 12, STYLE);
        stage.discs.add(0, fixed(24), fixed(20));
        bullets.add(0, fixed(24), fixed(20));
        Beam beam = scene.beam(new BeamStyle(0.1f, 0, 1), 20, 20, 26, 20, 0, 1);

        assertEquals(0, stage.discs.clarityIn(fog, 0));
        assertEquals(0, scene.label(24, 20, 1, TextSize.SMALL, 0).opacityIn(fog));
        assertEquals(0, scene.ring(24, 20, 1, 1, 0, 1).opacityIn(fog));
        assertEquals(0, beam.opacityIn(fog, beam.pieces()));
        assertEquals(1, beam.opacityIn(fog, 1));
        assertEquals(1, bullets.clarityIn(fog, 0));
        assertEquals(1, scene.lane(24, 20, 28, 20, 1, 0, 1).overFog().opacityIn(fog));
    }

    @Test
    void anEyeOutsideTheTerrainOrWithTooLongARangeDoesNoHarm() {
        fog.lookFrom(-50, 900, 1e9f, STYLE);
        assertFalse(fog.sees(5, 5));

        fog.lookFrom(1, 1, 1e9f, STYLE);
        assertTrue(fog.sees(1, Fog.MAX_RANGE));
        assertFalse(fog.sees(1, Fog.MAX_RANGE + 2));
    }

    @Property(seed = "7", tries = 40)
    void openGroundIsSeenJustWhenTheLineToItIsClear(@ForAll long seed) {
        var random = new Random(seed);
        terrain.reset(SIDE, SIDE, TileStyle.FLOOR);
        for (int i = 0; i < 150; i++) {
            terrain.set(random.nextInt(SIDE), random.nextInt(SIDE), TileStyle.WALL);
        }
        terrain.set(20, 20, TileStyle.FLOOR);
        fog.lookFrom(20 + random.nextFloat(), 20 + random.nextFloat(), 14, STYLE);

        for (int i = 0; i < 300; i++) {
            float x = 12 + 16 * random.nextFloat();
            float y = 12 + 16 * random.nextFloat();
            boolean isSeen = fog.sees(x, y);
            assertFalse(isSeen && fog.covers((int) x, (int) y), "a covered tile shows");
            if (!terrain.isWall((int) x, (int) y)) {
                // Within the gap between two sightlines, either answer will do.
                assertFalse(isSeen && meetsWall(x, y, -0.04f), "seen through a wall at " + x + ", " + y);
                assertTrue(isSeen || meetsWall(x, y, 0.04f), "hidden in the open at " + x + ", " + y);
            }
        }
    }

    /** Whether the line from the eye comes within a margin of a wall, or goes that deep into one if it is negative. */
    private boolean meetsWall(float toX, float toY, float margin) {
        for (int step = 0; step <= 1000; step++) {
            float x = fog.eyeX() + (toX - fog.eyeX()) * step / 1000;
            float y = fog.eyeY() + (toY - fog.eyeY()) * step / 1000;
            int walls = 0;
            for (int corner = 0; corner < 4; corner++) {
                walls += terrain.isWall((int) (x + (corner % 2 == 0 ? margin : -margin)), (int)
                                (y + (corner < 2 ? margin : -margin)))
                        ? 1
                        : 0;
            }
            if (walls >= (margin < 0 ? 4 : 1)) {
                return true;
            }
        }
        return false;
    }

    private void wallAlongColumn(int x) {
        for (int y = 0; y < SIDE; y++) {
            terrain.set(x, y, TileStyle.WALL);
        }
    }
}
