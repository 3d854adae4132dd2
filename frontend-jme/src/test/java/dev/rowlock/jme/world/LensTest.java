package dev.rowlock.jme.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import dev.rowlock.jme.fake.FakeSession;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Terrain;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LensTest {
    private final Camera camera = new FakeSession(1, 1).scene().views().get(0).camera();

    @Property(seed = "1", tries = 200)
    void theMouseAimsAtThePointThatIsDrawnUnderIt(
            @ForAll @IntRange(min = 1, max = 4) int views,
            @ForAll @FloatRange(min = 0.5f, max = 3.5f) float aspect,
            @ForAll @FloatRange(min = 0, max = 1) float across,
            @ForAll @FloatRange(min = 0, max = 1) float down) {
        Lens lens = lens(views, aspect);
        float screenX = lens.left() + across * lens.width();
        float screenY = lens.top() + down * lens.height();
        var projection = new Matrix4f();
        lens.project(projection);

        var clip = new Vector3f();
        var aim = new Vector3f(lens.worldX(screenX, screenY), lens.worldY(screenY), Lens.PLAY_HEIGHT);
        float w = projection.multProj(aim, clip);

        assertEquals(2 * across - 1, clip.x / w, 1e-3);
        assertEquals(1 - 2 * down, clip.y / w, 1e-3);
        assertTrue(Math.abs(clip.z / w) < 1, "between the near and far planes");
        assertTrue(lens.sees(aim.x, aim.y, 0, 0), "not culled");
    }

    @Property(seed = "2", tries = 200)
    void aViewOfAnyShapeShowsAsManyTilesAsTheCameraAsksFor(
            @ForAll @IntRange(min = 1, max = 4) int views, @ForAll @FloatRange(min = 0.5f, max = 3.5f) float aspect) {
        Lens lens = lens(views, aspect);

        for (int side = -1; side <= 1; side += 2) {
            assertTrue(lens.shows(lens.screenX(40 + side * 11.99f, 20, 0), lens.screenY(20, 0, 0)));
            assertTrue(lens.shows(lens.screenX(40, 20 + side * 8, 0), lens.screenY(20 + side * 8, 0, 0)));
        }
    }

    @Test
    void aPlatformHidesWhatIsBelowItAndALittleBeyondButNotWhatStandsOnIt() {
        Terrain terrain = FakeSession.inKeep(1).scene().terrain();

        // The bridge is two tiles up, over columns 18 and 19 of rows 5 to 13.
        assertTrue(Lens.isBehindAPlatform(terrain, 18.5f, 9, 0));
        assertTrue(Lens.isBehindAPlatform(terrain, 18.5f, 4.5f, 0));
        assertFalse(Lens.isBehindAPlatform(terrain, 18.5f, 9, 2));
        assertFalse(Lens.isBehindAPlatform(terrain, 18.5f, 14.5f, 0));
        assertFalse(Lens.isBehindAPlatform(terrain, 16.5f, 9, 0));
    }

    private Lens lens(int views, float aspect) {
        camera.lookAt(40, 20, 24, 16);
        var lens = new Lens();
        lens.share(views - 1, views);
        lens.aim(camera, aspect, false);
        return lens;
    }
}
