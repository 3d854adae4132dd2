package dev.rowlock.dungeon.arsenal;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Beam;
import dev.rowlock.sim.scene.Subject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pilot stands at (10, 10) and aims along +x. */
class StoreyTest {
    @ParameterizedTest
    @ValueSource(strings = {"pulse", "shotgun", "rail", "arc", "chakram", "dagger", "orb", "mortar"})
    void anAttackClimbsToAFoeInSightOnAnotherStoreyAndDivesAtOneBelow(String weapon) {
        var up = new Gallery(weapon);
        land(up).raise(15, 8, 4, 4, Land.STOREY);
        int above = dummy(up, 15.6, Land.STOREY);
        up.shoot();
        assertTrue(up.lost(above) > 0);

        var down = new Gallery(weapon);
        land(down).raise(7, 8, 4, 4, Land.STOREY);
        down.game.pilots.z[0] = Land.STOREY;
        int below = dummy(down, 16, 0);
        down.shoot();
        assertTrue(down.lost(below) > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pulse", "shotgun", "rail", "arc", "sabre", "chakram", "dagger", "orb", "mortar"})
    void aPlatformSheltersThoseOnItFromBelowAndThoseUnderItFromAbove(String weapon) {
        for (int z : new int[] {0, Land.STOREY}) {
            var gallery = new Gallery(weapon);
            land(gallery).platform(1, 1, 28, 20, Land.STOREY);
            gallery.game.pilots.z[0] = z;
            int sheltered = dummy(gallery, 11.5, Land.STOREY - z);
            int exposed = dummy(gallery, 12.8, z);
            gallery.shoot();
            assertEquals(0, gallery.lost(sheltered));
            assertTrue(gallery.lost(exposed) > 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pulse", "shotgun", "rail", "arc", "sabre", "dagger", "mortar"})
    void aLedgeIsCover(String weapon) {
        var gallery = new Gallery(weapon);
        land(gallery).raise(11, 5, 1, 10, Land.LEDGE);
        int dummy = dummy(gallery, 12.6, 0);
        gallery.shoot();
        assertEquals(0, gallery.lost(dummy));
    }

    @Test
    void aSabreReachesUpALedgeButNotAStorey() {
        for (int z : new int[] {Land.LEDGE, Land.STOREY}) {
            var gallery = new Gallery("sabre");
            land(gallery).raise(12, 8, 3, 4, z);
            int dummy = dummy(gallery, 12.5, z);
            gallery.shoot();
            assertEquals(z == Land.LEDGE, gallery.lost(dummy) > 0);
        }
    }

    @Test
    void aChakramBouncesOffALedgeAndSkimsOnFromTheFloor() {
        var gallery = new Gallery("chakram");
        land(gallery).raise(14, 5, 1, 10, Land.LEDGE);
        int behind = dummy(gallery, 7, 0);
        gallery.shoot();
        assertTrue(gallery.lost(behind) > 0);

        var diving = new Gallery("chakram");
        land(diving).raise(7, 8, 4, 4, Land.STOREY);
        diving.game.pilots.z[0] = Land.STOREY;
        dummy(diving, 14, 0);
        int beyond = dummy(diving, 22, 0);
        diving.shoot();
        assertTrue(diving.lost(beyond) > 0);
    }

    @Test
    void theChildrenOfASplitAreBornAtTheirVictimsHeight() {
        var gallery = new Gallery("rail");
        gallery.game.give(0, "splitShot");
        land(gallery).raise(15, 5, 8, 10, Land.STOREY);
        dummy(gallery, 15.6, Land.STOREY);
        gallery.game.fireOnce(0);
        assertEquals(2, gallery.game.shots.size());
        assertEquals(Land.STOREY, gallery.game.shots.z[0]);
    }

    @Test
    void aBlastStaysOnItsPilotsSideOfAPlatform() {
        var gallery = new Gallery("pulse");
        land(gallery).platform(5, 5, 10, 10, Land.STOREY);
        gallery.game.pilots.z[0] = Land.STOREY;
        int below = dummy(gallery, 11, 0);
        int beside = dummy(gallery, 13, Land.STOREY);
        new Blast(Fixed.of(5), 100).detonate(gallery.game.world.core(), 0, fixed(10), fixed(10));
        assertEquals(0, gallery.lost(below));
        assertEquals(100, gallery.lost(beside));
    }

    @Test
    void aCrystalIsNotTakenFromAnotherStorey() {
        var gallery = new Gallery("pulse");
        land(gallery).platform(5, 5, 10, 10, Land.STOREY);
        gallery.game.pilots.z[0] = Land.STOREY;
        gallery.arsenal.crystals.drop(fixed(10), fixed(10), 1);
        gallery.game.tick(5);
        assertEquals(0, gallery.arsenal.crystals.heldBy(0));
        gallery.game.pilots.z[0] = 0;
        gallery.game.tick(1);
        assertEquals(1, gallery.arsenal.crystals.heldBy(0));
    }

    @Test
    void shotsBeamsAndSparksAreDrawnAtTheirHeight() {
        var gallery = new Gallery("rail");
        var screen = new Screen(gallery.game);
        land(gallery).platform(15, 5, 8, 10, Land.STOREY);
        dummy(gallery, 15.6, Land.STOREY);
        gallery.game.give(0, "splitShot");
        gallery.game.fireOnce(0);
        screen.draw();
        Beam beam = screen.scene.beams().get(0);
        assertEquals(0, beam.elevation(0));
        assertTrue(beam.elevation(beam.pieces()) > 1.6);
        assertEquals(
                1.6, screen.scene.spotOf(new Subject("shots", 0)).orElseThrow().elevation(), 0.01);
        assertTrue(screen.scene.sparks().stream().anyMatch(spark -> Math.abs(spark.elevation() - 1.6) < 0.01));
    }

    private static Land land(Gallery gallery) {
        return gallery.game.world.stage().land;
    }

    private static int dummy(Gallery gallery, double x, int z) {
        int dummy = gallery.dummy(x, 10);
        gallery.game.enemies.z[dummy] = z;
        return dummy;
    }
}
