package dev.rowlock.dungeon.quest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.quest.Goal.Kind;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.state.Table;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestTest {
    private final Tale tale = new Tale(2);
    private final Sandbox game = tale.game;
    private final QuestLog log = tale.log;

    @Test
    void aGiverOffersAChainInOrderAndPaysOnce() {
        assertEquals(List.of("Go.", "Now."), tale.talk(0, "marshal"));
        assertEquals(List.of("Well?"), tale.talk(0, "marshal"));
        assertEquals(List.of("Hello."), tale.talk(0, "wick"));
        assertEquals(List.of("Thanks.", "Fight."), tale.talk(0, "marshal"));
        game.tick(2);
        tale.talk(0, "marshal");

        assertTrue(log.isComplete(0, tale.quest("greet")));
        assertEquals(200, game.pilots.experience[0]);
        assertEquals(2, game.pilots.level[0]);
        Loot loot = game.world.loot();
        assertEquals("potion", loot.items.kinds.ids().get(loot.slots.kind[0]));
        assertTrue(log.isOnOffer(1, tale.quest("greet")));
    }

    @Test
    void aQuestWaitsForTheOneThatItComesAfter() throws ProfileException {
        tale.enter(1, Map.of("completeQuests", List.of("greet", "fight")));

        tale.talk(0, "bellwright");
        tale.talk(1, "bellwright");

        assertEquals(0, log.activeCount(0));
        assertTrue(log.isActive(1, tale.quest("end")));
    }

    @Test
    void aKillCountsForEveryLivingPilotWhoNeedsItAndForNoOther() {
        tale.takeFight(1);
        tale.visit("bastion", 1);

        kill("stinger");
        assertEquals(2, tale.lacking(1, Kind.SLAY));
        kill("drone");
        assertEquals(1, tale.lacking(1, Kind.SLAY));
        game.pilots.hp[1] = 0;
        kill("drone");
        assertEquals(1, tale.lacking(1, Kind.SLAY));

        tale.goHome();
        tale.takeFight(0);
        assertEquals(2, tale.lacking(0, Kind.SLAY));
    }

    @Test
    void aRoomIsClearOnceWhenAllWhoWerePostedThereAreDead() {
        tale.takeFight(0);
        tale.trip.goTo("practice", 1);
        Rooms rooms = tale.trip.delve.floor.rooms;
        int room = tale.trip.delve.floor.entrance.get() == 1 ? 2 : 1;
        int[] guards = IntStream.range(0, game.enemies.size())
                .filter(enemy -> rooms.at(game.enemies.x[enemy], game.enemies.y[enemy]) == room)
                .map(enemy -> game.enemies.id[enemy])
                .toArray();

        for (int guard : guards) {
            assertEquals(2, tale.lacking(0, Kind.CLEAR));
            game.world.core().damage.toEnemy(game.enemies.rowOf(guard), Integer.MAX_VALUE, 1);
            game.tick(60);
        }

        assertEquals(1, tale.lacking(0, Kind.CLEAR));
    }

    @Test
    void aFloorIsReachedOnlyInItsOwnDungeonAndStaysReached() {
        tale.takeFight(0);

        tale.visit("bastion", 3);
        assertEquals(3, tale.lacking(0, Kind.REACH));
        tale.visit("practice", 2);
        assertEquals(1, tale.lacking(0, Kind.REACH));
        tale.visit("practice", 4);
        tale.visit("practice", 1);
        assertEquals(0, tale.lacking(0, Kind.REACH));
    }

    @Test
    void relicsStandWhileSomeoneNeedsThemAndAFriendCanUseThem() {
        Relics relics = tale.quests.relics;
        tale.visit("practice", 1);
        assertEquals(0, relics.size());
        tale.goHome();
        tale.takeFight(0);
        tale.visit("practice", 1);
        assertEquals(2, relics.size());

        tale.interact(1);
        assertEquals(2, tale.lacking(0, Kind.ACTIVATE));
        game.pilots.place(1, relics.x[0], relics.y[0]);
        tale.interact(1);
        tale.interact(1);
        assertEquals(1, tale.lacking(0, Kind.ACTIVATE));

        tale.visit("practice", 2);
        assertEquals(1, relics.size());
    }

    @Test
    void aRelicCannotBeUsedThroughAWall() {
        Relics relics = tale.quests.relics;
        tale.takeFight(0);
        tale.visit("practice", 1);
        game.pilots.place(0, relics.x[0] + Relics.REACH, relics.y[0]);
        assertEquals(0, relics.beside(0));

        game.wall(Fixed.floor(relics.x[0]) + 1, Fixed.floor(relics.y[0]), 1, 1);

        assertEquals(Table.NO_ROW, relics.beside(0));
    }

    @Test
    void questsAndWaypointsAreSavedWithTheCharacter() throws ProfileException {
        tale.enter(0, Map.of());
        tale.takeFight(0);
        tale.visit("practice", 2);
        ProfileDocument saved = tale.saved(0);

        var next = new Tale(2);
        next.enter(1, saved.parts());

        assertEquals(List.of("greet"), saved.parts().get("completeQuests"));
        assertEquals(saved.parts(), next.saved(1).parts());
        assertEquals(1, next.lacking(1, Kind.REACH));
        assertEquals(2, next.quests.waypoints.deepest(1, next.trip.numberOf("practice")));
    }

    @Test
    void completeStaysCompleteWhateverComesBeforeItInTheContent() throws ProfileException {
        tale.enter(0, Map.of("completeQuests", List.of("fight")));

        tale.takeFight(0);

        assertTrue(log.isComplete(0, tale.quest("fight")));
        assertEquals(0, log.activeCount(0));
    }

    @Test
    void aCharacterWithAQuestBothCompleteAndUnderWayIsRefused() {
        var parts = Map.of("completeQuests", List.of("greet"), "quests", List.of(Map.of("quest", "greet")));

        String message =
                assertThrows(ProfileException.class, () -> tale.enter(0, parts)).getMessage();

        assertEquals("it has the same quest twice", message);
    }

    @Test
    void killingTheLastBossOpensAPortalToTheCreditsForEveryoneWhichEndInTheHub() {
        Finale finale = tale.quests.finale;
        tale.visit("loom", 1);
        tale.trip.slayBoss();
        assertEquals(Portals.HOME, tale.trip.delve.portals.depth[0]);
        tale.visit("practice", 1);
        game.pilots.hp[1] = 0;
        tale.trip.slayBoss();

        tale.trip.standIn(tale.trip.portalTo("practice", Portals.CREDITS), 0);
        tale.trip.tickUntilMoved();
        assertTrue(finale.isRolling(0) && finale.isRolling(1));

        tale.interact(0);
        assertFalse(finale.isRolling(0));
        assertEquals(3 * Ticks.PER_SECOND - 1, game.tickUntil(() -> !finale.isRolling(1)));
        assertTrue(tale.trip.stage.isHub());
    }

    @Test
    void theBuiltInChainsUseAllFiveKindsOfObjective() {
        Story story = new Tale(Sandbox.BUILT_IN, 1).quests.story;

        Set<Kind> kinds = IntStream.range(0, story.size())
                .mapToObj(story::quest)
                .flatMap(quest -> quest.goals().stream())
                .map(Goal::kind)
                .collect(Collectors.toSet());

        assertEquals(EnumSet.allOf(Kind.class), kinds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /chains/a/giver               | 'marshall' | there is no person "marshall"; the nearest is "marshal"
            /chains/a/quests/1/id         | 'greet'    | another quest has the id "greet"
            /chains/a/quests/0/after      | 'end'      | "greet" waits on a circle of quests
            /chains/a/quests/0/objectives | []         | a quest must have 1 to 4 objectives
            /chains/a/quests/0/offer      | []         | a scene must have 1 to 12 beats
            /lastBoss                     | 'drone'    | it must be the boss of a dungeon
            """)
    void aStoryThatCannotBePlayedIsRefusedAtLoad(String pointer, String value, String words) {
        Content content =
                new Edit(Tale.SHORT).set(QuestsSpec.FILE, pointer, value).content();

        String message =
                assertThrows(ContentException.class, () -> new Tale(content, 1)).getMessage();

        assertTrue(message.contains(words), message);
    }

    private void kill(String kind) {
        game.world.core().damage.toEnemy(game.spawn(kind, 1, 1), Integer.MAX_VALUE, 0);
        game.tick(1);
    }
}
