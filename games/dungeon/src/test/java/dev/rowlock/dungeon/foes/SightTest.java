package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.emitter.Pattern;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.sim.look.FogStyle;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.SoundCue;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players see and hear of enemies. */
class SightTest {
    private final Yard yard = Yard.floor();
    private final Director director =
            Director.of(fresh -> Sandbox.GAME.presenter(yard.game.world, fresh)).orElseThrow();
    private final Scene scene = director.scene();

    SightTest() {
        director.follow(new int[] {0});
    }

    @ParameterizedTest
    @CsvSource({"stalker, 1.2", "stinger, 1", "lancer, 8.9", "pulsar, 1.5", "bulwark, 2"})
    void evenAtPointBlankABulletIsDrawnOverTheFogForThreeQuartersOfASecondBeforeItCanHit(String kind, double distance) {
        yard.spawn(kind, 27 + distance, 27);
        yard.exposePilot();
        int ticksDrawn = 0;
        while (yard.pilots.hp[0] == 1000) {
            yard.game.tick(1);
            draw();
            Fog fog = blindfold();
            boolean isDrawn =
                    scene.glows().stream().anyMatch(batch -> batch.size() > 0 && batch.clarityIn(fog, 0) == 1);
            ticksDrawn += isDrawn || yard.pilots.hp[0] < 1000 ? 1 : 0;
            assertTrue(yard.game.world.tick() < 1000);
        }
        assertTrue(ticksDrawn >= 45, ticksDrawn + " ticks");
    }

    @ParameterizedTest
    @CsvSource({"27, 27", "2, 2", "52, 27", "12, 43"})
    void theViewShowsTheFastestLargestBulletForThreeQuartersOfASecond(int x, int y) {
        var worst = new Emitter(
                new Pattern.Aimed(), 1, Fixed.ONE, Fixed.ONE, 1, fixed(9.4), Fixed.ONE, Fixed.ONE, Optional.empty());
        double needed = tiles(Warning.distance(worst, Fixed.ONE));
        int side = yard.stage.map.width();
        yard.game.place(0, x, y);
        draw();
        Camera camera = scene.views().get(0).camera();
        assertTrue(camera.x() - camera.width() / 2 <= Math.max(x - needed, 1));
        assertTrue(camera.x() + camera.width() / 2 >= Math.min(x + needed, side - 1));
        assertTrue(camera.y() - camera.height() / 2 <= Math.max(y - needed, 1));
        assertTrue(camera.y() + camera.height() / 2 >= Math.min(y + needed, side - 1));
    }

    @Test
    void aStrikesMarkerShowsItsWholeDiscOverTheFog() {
        yard.spawn("mortar", 35, 27);
        yard.game.tickUntil(() -> yard.foes.strikes.size() > 0);
        draw();
        Fog fog = blindfold();
        assertTrue(scene.markers().stream()
                .anyMatch(marker -> marker.x() == 27
                        && marker.y() == 27
                        && marker.radius() == 1.5f
                        && marker.opacityIn(fog) > 0.9f));
    }

    @Test
    void theBarAppearsOnceTheBossIsSeenAndStays() {
        yard.game.wall(30, 20, 1, 14);
        yard.spawnBoss("warden", 35, 27);
        assertFalse(showsBarWithPilotAt(27, 27));
        assertFalse(showsBarWithPilotAt(35, 38));
        assertTrue(showsBarWithPilotAt(35, 36.5));
        assertTrue(showsBarWithPilotAt(5, 5));
    }

    @Test
    void everyHostileKindFiresWithASoundOfItsOwn() {
        var heard = new HashSet<List<Sound>>();
        int hostiles = 0;
        for (String kind : yard.enemies.kinds.ids()) {
            yard.enemies.clear();
            yard.game.bullets.clear();
            int enemy = yard.spawn(kind, 30.5, 27);
            if (yard.enemies.breed(enemy).isHostile()) {
                hostiles++;
                yard.game.tickUntil(() -> yard.game.bullets.size() > 0);
                draw();
                heard.add(scene.sounds().stream()
                        .filter(cue -> cue.volume() > 0)
                        .map(SoundCue::sound)
                        .toList());
            }
        }
        assertTrue(hostiles >= 15);
        assertEquals(hostiles, heard.size());
    }

    private boolean showsBarWithPilotAt(double x, double y) {
        yard.game.place(0, x, y);
        yard.think();
        draw();
        return scene.views().get(0).panels().stream()
                .flatMap(panel -> panel.lines().stream())
                .anyMatch(line -> (line.text() + " " + line.detail()).equals("The Warden 36000"));
    }

    /** Fog that hides all of the yard but a far corner. */
    private Fog blindfold() {
        Fog fog = scene.views().get(0).fog();
        fog.lookFrom(2, 2, 3, new FogStyle(0.8f, 0.25f, 2));
        return fog;
    }

    private void draw() {
        director.frame(yard.game.simulation.tick(), 1, 1 / 60.0, yard.game.simulation.events());
    }
}
