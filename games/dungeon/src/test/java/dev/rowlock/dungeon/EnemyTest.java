package dev.rowlock.dungeon;

import static dev.rowlock.dungeon.Sandbox.degrees;
import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.emitter.Pattern;
import dev.rowlock.dungeon.emitter.Routine;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnemyTest {
    private static final String CURTAIN = "{'kind': 'curtain', 'bullets': 4, 'spacing': 1, 'gapWidth': 2}";

    @Test
    void anEnemyGoesForTheNearestPilotWhoIsAliveAndPresent() {
        var game = new Sandbox(3);
        game.place(0, 14, 20);
        game.place(1, 20, 28);
        game.place(2, 30, 20);
        int enemy = game.spawn("pulsar", 20, 20);
        game.enemies.cooldownTicks[enemy] = 1000;

        game.tick(8);
        assertEquals(180, Math.abs(degrees(game.enemies.vx[enemy], game.enemies.vy[enemy])), 1);
        game.hurt(0, 1000);
        game.tick(8);
        assertEquals(90, degrees(game.enemies.vx[enemy], game.enemies.vy[enemy]), 6);
        game.leave(1);
        game.tick(8);
        assertEquals(0, degrees(game.enemies.vx[enemy], game.enemies.vy[enemy]), 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stinger", "bulwark", "warden"})
    void anEnemyOfAnySizeFindsItsWayRoundAPillarAndFiresOnlyThen(String kind) {
        var game = new Sandbox(1);
        game.wall(11, 8, 4, 4);
        int enemy = game.spawn(kind, 17, 10);

        game.tickUntil(() -> game.bullets.size() > 0);

        assertTrue(game.world.map().lineOfSight(game.enemies.x[enemy], game.enemies.y[enemy], fixed(10), fixed(10)));
    }

    @Test
    void enemiesOnOneSpotMoveApart() {
        var game = new Sandbox(1);
        game.spawn("dummy", 20, 20);
        game.spawn("dummy", 20, 20);

        game.tick(60);

        Enemies enemies = game.enemies;
        assertEquals(1, tiles(Fixed.length(enemies.x[0] - enemies.x[1], enemies.y[0] - enemies.y[1])), 0.01);
    }

    @Test
    void eachPatternHasItsShape() {
        assertArrayEquals(new double[] {0}, headings(volley("{'kind': 'aimed'}", 0)), 0.05);
        assertArrayEquals(
                new double[] {-20, 0, 20},
                headings(volley("{'kind': 'spread', 'bullets': 3, 'arcDegrees': 40}", 0)),
                0.05);
        assertArrayEquals(new double[] {-120, 0, 120}, headings(volley("{'kind': 'ring', 'bullets': 3}", 0)), 0.05);
        assertArrayEquals(new double[] {0, 0, 0, 0}, headings(volley(CURTAIN, 0)), 0.05);
    }

    @Test
    void theVolleyNumberAloneTurnsASpiralStaggersARingAndMovesACurtainsGap() {
        String spiral = "{'kind': 'spiral', 'bullets': 2, 'degreesPerVolley': 10}";

        assertArrayEquals(new double[] {-170, 10}, headings(volley(spiral, 1)), 0.05);
        assertArrayEquals(new double[] {-110, 70}, headings(volley(spiral, 7)), 0.05);
        assertArrayEquals(new double[] {-90, 90}, headings(volley("{'kind': 'ring', 'bullets': 2}", 1)), 0.05);
        assertArrayEquals(new double[] {17.5, 20.5, 21.5, 22.5}, sidePositions(volley(CURTAIN, 0)), 0.01);
        assertArrayEquals(new double[] {17.5, 18.5, 21.5, 22.5}, sidePositions(volley(CURTAIN, 1)), 0.01);
    }

    @Test
    void aBulletWhoseMuzzleIsBehindAWallIsNotFired() {
        Sandbox game = facingAPilot(CURTAIN);
        game.wall(18, 21, 5, 1);

        game.tickUntil(() -> game.bullets.size() > 0);

        assertArrayEquals(new double[] {17.5, 20.5}, sidePositions(game.bullets), 0.01);
    }

    @Test
    void aBulletCannotSkipAPilotOrAWall() {
        var game = new Sandbox(2);
        game.wall(8, 11, 1, 2);
        game.bullets.launch(game.bullets.spawn(fixed(7), fixed(10), 1, 100), 0, fixed(6), fixed(12));
        game.bullets.launch(game.bullets.spawn(fixed(7), fixed(12), 1, 100), 0, fixed(6), fixed(12));

        game.tick(1);

        assertEquals(900, game.pilots.hp[0]);
        assertEquals(1000, game.pilots.hp[1]);
        assertEquals(0, game.bullets.size());
    }

    @Test
    void noBulletOutrunsTheLimitInAnyDirection() {
        for (int volley = 0; volley < 8; volley++) {
            Bullets bullets = volley("{'kind': 'spiral', 'bullets': 64, 'degreesPerVolley': 0.7}", volley);
            assertEquals(64, bullets.size());
            for (int bullet = 0; bullet < bullets.size(); bullet++) {
                double speed = 60 * Math.hypot(tiles(bullets.vx[bullet]), tiles(bullets.vy[bullet]));
                assertTrue(speed <= 9.4 && speed > 9.39, "speed " + speed);
            }
        }
    }

    @Test
    void emittersTakeTurnsWithARestAfterEach() {
        var game = new Sandbox(1);
        Routine warden = game.enemies.form(game.spawn("warden", 20, 20)).routine();
        int cycle = 4 + 4;

        assertEquals(warden.emitters().get(0), warden.emitterOf(3));
        assertEquals(warden.emitters().get(1), warden.emitterOf(4));
        assertEquals(warden.emitters().get(1), warden.emitterOf(cycle - 1));
        assertEquals(warden.emitters().get(0), warden.emitterOf(cycle));
        assertEquals(
                List.of(36, 84, 27, 84),
                Stream.of(2, 3, 4, cycle - 1).map(warden::ticksAfter).toList());
    }

    @Test
    void theBuiltInEnemiesUseEveryPattern() {
        Enemies enemies = new Sandbox(Sandbox.BUILT_IN, 0).enemies;

        List<?> used = IntStream.range(0, enemies.kinds.size())
                .mapToObj(enemies::breedOfKind)
                .flatMap(breed -> breed.forms().stream())
                .flatMap(form -> form.routine().emitters().stream())
                .map(emitter -> emitter.pattern().getClass())
                .toList();

        assertEquals(Set.of(Pattern.class.getPermittedSubclasses()), Set.copyOf(used));
    }

    /** A dummy at (20, 20), with a pilot five tiles along +x. */
    private static Sandbox facingAPilot(String pattern) {
        Content content = new Edit(Sandbox.QUIET)
                .set("enemies.json", "/enemies/dummy/emitters/0/pattern", pattern)
                .set("enemies.json", "/enemies/dummy/emitters/0/range", "10")
                .set("enemies.json", "/enemies/dummy/emitters/0/bulletSpeed", "9.4")
                .content();
        var game = new Sandbox(content, 1);
        game.place(0, 25, 20);
        game.spawn("dummy", 20, 20);
        return game;
    }

    private static Bullets volley(String pattern, int number) {
        Sandbox game = facingAPilot(pattern);
        game.enemies.volley[0] = number;
        game.tickUntil(() -> game.bullets.size() > 0);
        return game.bullets;
    }

    private static double[] headings(Bullets bullets) {
        return IntStream.range(0, bullets.size())
                .mapToDouble(bullet -> degrees(bullets.vx[bullet], bullets.vy[bullet]))
                .sorted()
                .toArray();
    }

    private static double[] sidePositions(Bullets bullets) {
        return Arrays.stream(bullets.y, 0, bullets.size())
                .mapToDouble(Sandbox::tiles)
                .sorted()
                .toArray();
    }
}
