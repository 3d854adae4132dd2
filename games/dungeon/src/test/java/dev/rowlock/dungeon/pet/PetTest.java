package dev.rowlock.dungeon.pet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.Screen;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.look.foes.Skins;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.loot.Player;
import dev.rowlock.dungeon.site.Vacancy;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.steering.Key;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PetTest {
    private static final int ROLLS = 1_000_000;
    private static final Content SURE =
            new Edit(Vacancy.BARE).set(PetSpec.FILE, "/oneKillIn", "1").content();

    private final Expedition trip = Vacancy.field(SURE, 2);
    private final Sandbox game = trip.game;
    private final Pets pets = petsOf(game);
    private final Menageries menageries = pets.menageries;

    @Test
    void oneKillInTenThousandDropsAPet() {
        Pets usual = petsOf(Sandbox.delve(Sandbox.BUILT_IN, 1, 1));

        Vacancy.assertOdds(
                0.0001,
                IntStream.range(0, ROLLS).filter(roll -> usual.rollDrop()).count(),
                ROLLS);
    }

    @Test
    void aKillLeavesAMiniOfThatEnemyWhichFollowsWhoeverReachesIt() {
        game.kill(0, "gunner", 26, 20);
        assertEquals(kind("gunner"), pets.strays.kind[0]);

        game.place(1, 26, 20.5);
        game.tick(1);

        assertEquals(0, pets.strays.size());
        assertEquals(kind("gunner"), menageries.follower[1]);
        assertEquals(0, menageries.count(0));
    }

    @Test
    void whatDiesOverAWallLeavesItsMiniWithinReach() {
        game.wall(25, 19, 3, 3);
        int enemy = game.spawn("gunner", 26.5, 20.5);
        game.world.core().damage.toEnemy(enemy, game.enemies.hp[enemy], 0);
        game.tick(2);

        assertEquals(1, menageries.count(0) + menageries.count(1));
    }

    @Test
    void aPetThatAPilotHasAlreadyIsLeftForAFriend() {
        collect("drone");
        collect("drone");

        assertEquals(1, menageries.count(0));
        assertEquals(1, pets.strays.size());
    }

    @Test
    void aPilotHasOneFollowerChosenFromTheirOwnMenagerie() {
        collect("drone");
        collect("gunner");
        assertEquals(kind("drone"), menageries.follower[0]);

        choose(kind("gunner"));
        choose(kind("lancer"));
        assertEquals(kind("gunner"), menageries.follower[0]);
        assertEquals(1, game.world.roster().refusedCommands(0));

        choose(Menageries.NONE);
        assertEquals(Menageries.NONE, menageries.follower[0]);
    }

    @Test
    void aFollowerKeepsUpWithItsPilotAndHarmsNothing() {
        collect("drone");
        var screen = new Screen(game);
        game.intent(0).set(game.world.controls().moveX, Fixed.ONE);
        for (int frame = 0; frame < 90; frame++) {
            game.tick(1);
            screen.drawAfter(1 / 60.0);
        }

        List<Batch<Model>> minis = screen.scene.models().stream()
                .filter(batch -> batch.size() > 0
                        && batch.shape().equals(Skins.skinOf("drone").model()))
                .toList();
        assertEquals(1, minis.size());
        assertEquals(Sandbox.tiles(trip.pilots.x[0]) - 2, minis.get(0).x(0), 0.6);
        assertEquals(0, trip.enemies.size() + game.bullets.size() + game.shots.size());
    }

    @Test
    void theMenageriePageListsEveryPetAndCallsTheChosenOne() {
        collect("drone");
        collect("gunner");
        var player = new Player(game);
        player.press(Key.I);
        for (int tab = 0; tab < Page.Tab.values().length && !titles(player).contains("Mini Drone"); tab++) {
            player.press(Key.TAB);
        }
        assertTrue(titles(player).containsAll(List.of("Mini Gunner", "Mini Warden")));
        assertFalse(titles(player).contains("Mini Dummy"));

        player.view().cursor().moveTo(titles(player).indexOf("Mini Gunner"));
        player.press(Key.ENTER);
        assertEquals(kind("gunner"), menageries.follower[0]);
        player.press(Key.ENTER);
        assertEquals(Menageries.NONE, menageries.follower[0]);
    }

    @Test
    void aMenagerieAndItsFollowerAreSavedWithTheCharacter() throws ProfileException {
        Sandbox first = Sandbox.delve(SURE, 1, 1);
        enter(first, Map.of("pets", List.of("gunner", "goblin")));
        Pets own = petsOf(first);
        first.send(0, own.follow.newCommand().set(own.follow.kind, kind("goblin")));
        Profile profile = Sandbox.GAME.profile(first.world).orElseThrow();
        Sheet sheet = profile.newSheet();
        assertTrue(profile.capture(0, sheet));

        Sandbox second = Sandbox.delve(SURE, 2, 1);
        enter(second, ProfileDocument.newborn(1).with(sheet).parts());

        assertEquals(2, petsOf(second).menageries.count(0));
        assertTrue(petsOf(second).menageries.has(0, kind("gunner")));
        assertEquals(kind("goblin"), petsOf(second).menageries.follower[0]);
    }

    @Test
    void aCharacterWithAPetTwiceOrAFollowerThatItLacksIsRefused() {
        Sandbox hub = Sandbox.delve(SURE, 1, 1);

        assertEquals(
                "it has the same pet twice",
                assertThrows(ProfileException.class, () -> enter(hub, Map.of("pets", List.of("drone", "drone"))))
                        .getMessage());
        assertEquals(
                "it is followed by a pet that it does not have",
                assertThrows(
                                ProfileException.class,
                                () -> enter(hub, Map.of("follower", List.of(Map.of("pet", "drone")))))
                        .getMessage());
    }

    @Test
    void aNewPilotInTheSeatHasNoPets() {
        collect("drone");

        game.world.core().enrolment.enrol(0);

        assertEquals(0, menageries.count(0));
        assertEquals(Menageries.NONE, menageries.follower[0]);
    }

    @Test
    void theBotCollectsAPet() {
        game.kill(0, "drone", 27, 16);

        assertTrue(Vacancy.flyUntil(trip, () -> menageries.count(0) == 1) < 180);
    }

    private static List<String> titles(Player player) {
        return player.view().cursor().page().entries().stream()
                .map(entry -> entry.title().toString())
                .toList();
    }

    private void collect(String enemy) {
        game.kill(0, enemy, 20.5, 20);
        game.tick(1);
    }

    private void choose(int kind) {
        game.send(0, pets.follow.newCommand().set(pets.follow.kind, kind));
    }

    private int kind(String id) {
        return trip.enemies.kinds.ids().indexOf(id);
    }

    private static void enter(Sandbox match, Map<String, Object> parts) throws ProfileException {
        Profile profile = Sandbox.GAME.profile(match.world).orElseThrow();
        var document = new ProfileDocument(1, 0, false, new LinkedHashMap<>(parts), List.of());
        match.send(0, profile.entry(profile.read(document, 100).sheet()));
    }

    private static Pets petsOf(Sandbox match) {
        return match.world.campaign().orElseThrow().pets();
    }
}
