package dev.rowlock.dungeon.arsenal;

import static dev.rowlock.dungeon.Sandbox.degrees;
import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BehaviourTest {
    static List<String> weapons() {
        return HandlingTest.weapons();
    }

    @Test
    void aShotgunsPelletsAreSummedIntoOneHitOnEachTarget() {
        var gallery = new Gallery("shotgun");
        int near = gallery.dummy(11.5, 10);
        gallery.shoot();
        assertEquals(List.of(near), gallery.victims());
        assertEquals(8 * gallery.guns.damage(0), gallery.lost(near));
        assertEquals(8, gallery.game.count(gallery.arsenal.events.trace));
    }

    @Test
    void aShotgunsPelletsFollowFromTheSeedAndDifferFromShotToShot() {
        List<Integer> ends = pelletEnds();
        assertEquals(ends, pelletEnds());
        assertEquals(16, Set.copyOf(ends).size());
    }

    @Test
    void aRailPiercesInDistanceOrderUpToItsTargets() {
        var gallery = new Gallery(Gallery.with("/weapons/rail/targets", "3"), "rail");
        int third = gallery.dummy(18, 10.2);
        gallery.dummy(21, 10);
        int first = gallery.dummy(12, 9.8);
        int second = gallery.dummy(15, 10);
        gallery.shoot();
        assertEquals(List.of(first, second, third), gallery.victims());
    }

    @Test
    void anArcJumpsToTheNearestItHasNotStruckAndTheLowestRowOfATie() {
        var gallery = new Gallery(Gallery.with("/weapons/arc/targets", "4"), "arc");
        int tiedLower = gallery.dummy(15, 11.2);
        int tiedHigher = gallery.dummy(15, 8.8);
        int first = gallery.dummy(13, 10);
        gallery.dummy(19.5, 8.8);
        gallery.shoot();
        assertEquals(List.of(first, tiedLower, tiedHigher), gallery.victims());
        assertTrue(gallery.lost(first) > gallery.lost(tiedLower) && gallery.lost(tiedLower) > gallery.lost(tiedHigher));
    }

    @Test
    void anArcDoesNotJumpThroughAWall() {
        var gallery = new Gallery("arc");
        gallery.game.wall(14, 5, 1, 10);
        int first = gallery.dummy(13, 10);
        gallery.dummy(15.6, 10);
        gallery.shoot();
        assertEquals(List.of(first), gallery.victims());
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void everyWeaponHitsAnEnemyInTheOpenAndNoneThroughAWall(String weapon) {
        var open = new Gallery(weapon);
        int exposed = open.dummy(12.5, 10);
        open.shoot();
        assertTrue(open.lost(exposed) >= open.guns.damage(0));

        var walled = new Gallery(weapon);
        walled.game.wall(11, 1, 1, 30);
        int sheltered = walled.dummy(12.5, 10);
        walled.shoot();
        assertEquals(0, walled.lost(sheltered));
    }

    @Test
    void aSwingHitsWhatIsInItsConeAndInSight() {
        var gallery = new Gallery("sabre");
        int ahead = gallery.dummy(12, 10);
        int aside = gallery.dummy(11.5, 12);
        gallery.dummy(8, 10);
        gallery.dummy(16, 10);
        gallery.game.wall(11, 8, 1, 1);
        gallery.dummy(12.4, 7.6);
        gallery.shoot();
        assertEquals(List.of(ahead, aside), gallery.victims());
    }

    @Test
    void aChakramBouncesAndHitsAgainOnTheWayBack() {
        var gallery = new Gallery(Gallery.with("/weapons/chakram/range", "11"), "chakram");
        gallery.game.wall(16, 5, 1, 10);
        int dummy = gallery.dummy(13, 10);
        gallery.shoot();
        assertEquals(1, gallery.game.count(gallery.arsenal.events.bounce));
        assertEquals(List.of(dummy, dummy), gallery.victims());
    }

    @Test
    void aChakramCanStillHitOnTheTickThatItBounces() {
        var gallery = new Gallery(Gallery.with("/weapons/chakram/behaviour/speed", "200"), "chakram");
        gallery.game.wall(11, 5, 1, 10);
        int behind = gallery.dummy(8.5, 10);
        gallery.game.fireOnce(0);
        assertEquals(1, gallery.game.count(gallery.arsenal.events.bounce));
        assertEquals(List.of(behind), gallery.victims());
    }

    @Test
    void aChakramLeavesAWallAtTheAngleThatItCameIn() {
        var gallery = new Gallery("chakram");
        gallery.game.wall(13, 1, 1, 30);
        gallery.game.intent(0).set(gallery.game.world.controls().aim, Fixed.TURN / 8);
        gallery.game.fireOnce(0);
        gallery.game.tickUntil(() -> gallery.game.count(gallery.arsenal.events.bounce) == 1);
        assertEquals(135, degrees(gallery.game.shots.vx[0], gallery.game.shots.vy[0]), 0.05);
    }

    @ParameterizedTest
    @CsvSource({
        "0.8, 0,    6.0", // within 7 degrees, and still: straight at it
        "0,   0.05, 7.6", // crossing: ahead of it
        "0,   0.3,  12", // too fast to lead in full
        "1.1, 0,    0" // 8 degrees off: left alone
    })
    void aKnifeBendsUpToTwelveDegreesToLeadATargetWithinSevenOfTheAim(double aside, double speed, double heading) {
        var gallery = new Gallery("dagger");
        int target = gallery.dummy(18, 10 + aside);
        gallery.game.enemies.vy[target] = fixed(speed);
        gallery.game.fireOnce(0);
        assertEquals(heading, degrees(gallery.game.shots.vx[0], gallery.game.shots.vy[0]), 0.1);
    }

    @Test
    void anOrbShedsShardsThatHitWhatItPassesBy() {
        var gallery = new Gallery("orb");
        for (int x = 11; x < 20; x++) {
            gallery.dummy(x, 12);
        }
        gallery.shoot();
        var orb = (Behaviour.Orb) gallery.guns.spec(0).behaviour();
        List<Integer> damages = gallery.values(gallery.game.world.events().hit, 4);
        assertTrue(damages.size() > 3);
        assertEquals(Set.of(Scale.amount(gallery.guns.damage(0), orb.shard().share())), Set.copyOf(damages));
    }

    @Test
    void aLobComesDownOnTheEnemyAlongTheAimAndSplashesThoseNearIt() {
        var gallery = new Gallery("mortar");
        int mark = gallery.dummy(16, 10);
        int beside = gallery.dummy(16.5, 11.7);
        gallery.dummy(20, 10);
        gallery.shoot();
        assertEquals(List.of(mark, beside), gallery.victims());
    }

    @Test
    void aPiercingShotHitsNobodyTwiceInAPile() {
        var gallery = new Gallery(Gallery.with("/weapons/chakram/targets", "8"), "chakram");
        for (int i = 0; i < 6; i++) {
            gallery.dummy(14, 10);
        }
        gallery.game.fireOnce(0);
        gallery.game.tick(30);
        assertEquals(
                List.of(0, 1, 2, 3, 4, 5), gallery.victims().stream().sorted().toList());
    }

    @Test
    void aPiercingShotHitsEachOfTwoOverlappingEnemiesOnce() {
        var gallery = new Gallery("pulse");
        gallery.game.give(0, "piercing", "piercing");
        int first = gallery.dummy(13, 10);
        int second = gallery.dummy(13.2, 10);
        gallery.shoot();
        assertEquals(List.of(first, second), gallery.victims());
    }

    @ParameterizedTest
    @CsvSource({"pulse, 0.05", "dagger, 0.25"})
    void critsAreFivePercentAndMoreOnDaggersAndDoDouble(String weapon, double chance) {
        var content = new Edit(Sandbox.QUIET)
                .set("weapons.json", "/critChance", Fixed.toString(new Armoury(Sandbox.BUILT_IN).spec.critChance()))
                .set("weapons.json", "/weapons/" + weapon + "/shotsPerSecond", "60")
                .set("weapons.json", "/weapons/" + weapon + "/damage", "10")
                .content();
        var gallery = new Gallery(content, weapon);
        int dummy = gallery.dummy(11.2, 10);
        gallery.guns.rounds[0] = 4000;
        gallery.hold(true);
        gallery.game.tick(3000);
        int crits = gallery.game.count(gallery.arsenal.events.critical);
        assertEquals(chance, crits / 3000.0, chance / 5);
        assertEquals(10 * (3000 + crits), gallery.lost(dummy));
    }

    @Test
    void knockbackIsAwayFromTheShotAndFallsWithSize() {
        double small = shoveOf(0.35);
        assertTrue(small > 0.1);
        assertEquals(small / 4, shoveOf(0.7), 0.001);
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void everyCardThatAddsAnAttackOrDamageDoesMoreWithEveryWeapon(String weapon) {
        long plain = damageToACrowd(weapon, "plating");
        for (String card : List.of("spread", "glassCannon", "sniper", "poison", "splitShot", "piercing")) {
            assertTrue(damageToACrowd(weapon, card) > plain, card);
        }
    }

    @ParameterizedTest
    @MethodSource("weapons")
    void doubleshotMakesEveryWeaponAttackTwice(String weapon) {
        var gallery = new Gallery(weapon);
        gallery.game.give(0, "doubleshot");
        int dummy = gallery.dummy(11.2, 10);
        gallery.game.fireOnce(0);
        gallery.game.tick(3);
        int pellets = gallery.guns.spec(0).behaviour() instanceof Behaviour.Scatter scatter ? scatter.pellets() : 1;
        assertEquals(2 * pellets * gallery.guns.damage(0), gallery.lost(dummy));
    }

    @Test
    void aNewWeaponNeedsNoJava() {
        var gallery = new Gallery(Gallery.with("/weapons/flail", """
                {'renown': 0, 'behaviour': {'kind': 'swing', 'spreadDegrees': 180}, 'damage': 77, 'shotsPerSecond': 1,
                 'range': 2, 'targets': 2, 'fanDegrees': 0, 'knockback': 0, 'evolution': {'name': 'Star', 'effect': {}},
                 'ammunition': {'magazine': 1, 'reserve': 1, 'reloadSeconds': 1, 'restockSeconds': 1}}
                """), "flail");
        int behind = gallery.dummy(8.5, 10);
        gallery.shoot();
        assertEquals(77, gallery.lost(behind));
    }

    private static List<Integer> pelletEnds() {
        var gallery = new Gallery("shotgun");
        gallery.hold(true);
        gallery.game.tickUntil(() -> gallery.game.count(gallery.game.world.events().shot) == 2);
        return gallery.values(gallery.arsenal.events.trace, 3);
    }

    /** Read as the hit lands, before the enemy's own move wears it down. */
    private static double shoveOf(double radius) {
        var gallery = new Gallery("rail");
        Enemies enemies = gallery.game.enemies;
        int drone = gallery.game.spawn("drone", 14, 10);
        enemies.hp[drone] = 10_000;
        enemies.radius[drone] = fixed(radius);
        var shoves = new ArrayList<Integer>();
        gallery.arsenal.onHit((pilot, enemy, damage) -> shoves.add(enemies.shoveX[enemy]));
        gallery.shoot();
        return tiles(shoves.get(0));
    }

    private static long damageToACrowd(String weapon, String card) {
        var gallery = new Gallery(weapon);
        gallery.game.give(0, card);
        for (int column = 0; column < 8; column++) {
            for (int row = -3; row <= 3; row++) {
                gallery.dummy(11.8 + 1.02 * column, 10 + 1.02 * row);
            }
        }
        gallery.shoot();
        gallery.game.tickUntil(() -> gallery.arsenal.doses.size() == 0);
        return gallery.arsenal.tallies.ofRun(0, Count.DAMAGE);
    }
}
