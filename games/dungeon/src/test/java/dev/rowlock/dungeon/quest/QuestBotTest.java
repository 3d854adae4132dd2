package dev.rowlock.dungeon.quest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.BotMatch;
import dev.rowlock.dungeon.Edit;
import dev.rowlock.dungeon.Sandbox;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class QuestBotTest {
    private static final int TICKS_PER_MINUTE = 60 * Ticks.PER_SECOND;

    @Test
    void botsFinishAHurriedStoryByWayOfAWaypointAndTheCredits() {
        Content hurried = new Edit(Tale.SHORT)
                .set(DelveSpec.FILE, "/floors/rooms", "5")
                .set(DelveSpec.FILE, "/floors/roomsPerDepth", "0")
                .content();

        Outcome outcome = finish(hurried, 2, 15);

        assertEquals(new Outcome(true, true), outcome);
    }

    @Test
    @Tag("slow")
    void aBotFinishesTheBuiltInStoryWithinTwoHours() {
        assertTrue(finish(Sandbox.BUILT_IN, 1, 120).sawCredits());
    }

    private static Outcome finish(Content content, int pilots, int minutes) {
        var match = new BotMatch(
                Setup.of(Sandbox.GAME, 1).withOption("mode", "delve").withContent(content), pilots, 12);
        Quests quests = match.world.campaign().orElseThrow().quests();
        Portals portals = match.world.delve().orElseThrow().portals;
        boolean usedWaypoint = false;
        boolean sawCredits = false;
        while (!isToldToAll(quests, pilots)) {
            assertTrue(match.world.tick() < minutes * TICKS_PER_MINUTE, "The bots never finished");
            match.step();
            sawCredits |= quests.finale.isRolling(0);
            usedWaypoint |=
                    match.world.stage().isHub() && Arrays.stream(portals.depth).anyMatch(floor -> floor > 1);
        }
        assertEquals(0, match.world.roster().refusedCommands(0));
        return new Outcome(usedWaypoint, sawCredits);
    }

    private static boolean isToldToAll(Quests quests, int pilots) {
        return IntStream.range(0, pilots * quests.story.size())
                .allMatch(i -> quests.log.isComplete(i % pilots, i / pilots));
    }

    private record Outcome(boolean usedWaypoint, boolean sawCredits) {}
}
