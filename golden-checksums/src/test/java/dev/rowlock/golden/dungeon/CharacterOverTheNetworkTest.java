package dev.rowlock.golden.dungeon;

import static dev.rowlock.golden.dungeon.Hurried.GAME;
import static dev.rowlock.golden.dungeon.StoryTour.piece;
import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CharacterOverTheNetworkTest {
    private static final LinkConditions LINK = LinkConditions.PERFECT
            .withDelay(Duration.ofMillis(50))
            .withJitter(Duration.ofMillis(15))
            .withLoss(0.05);
    static final Map<String, Object> EARNED = Map.ofEntries(
            entry("bestDepth", 30L),
            entry(
                    "worn",
                    Arrays.asList(
                            piece(1, "longRail", "rare", "keen", "deep"),
                            null,
                            piece(2, "flightCap", "magic", "sturdy"))),
            entry(
                    "backpack",
                    LongStream.range(3, 27)
                            .mapToObj(id -> piece(id, "twinSuns", "legendary", "brutal", "rapid", "oiled", "piercing"))
                            .toList()),
            entry("stash", List.of(piece(27, "eventHorizon", "legendary", "cruel", "nimble", "thirsty"))),
            entry("quickbar", List.of(24L, 3L, -1L, 0L)),
            entry("autoLoot", 1L),
            entry("completeQuests", List.of("rollCall")),
            entry(
                    "quests",
                    List.of(Map.of(
                            "quest",
                            "perfectPitch",
                            "progress1",
                            1L,
                            "progress2",
                            0L,
                            "progress3",
                            0L,
                            "progress4",
                            0L))),
            entry("pets", List.of("drone", "warden")),
            entry("follower", List.of("warden")),
            entry("waypoints", List.of(Map.of("dungeon", "bastion", "difficulty", 0L, "floor", 10L))));

    private final SimulatedNetwork network = new SimulatedNetwork(1);

    @Test
    void aCharacterWithGearQuestsPetsAndWaypointsSurvivesSaveLoadLateJoinAndHostMigrationUnchanged()
            throws ProfileException {
        Match<World> evening = host(network.addNode("yesterday"));
        runSeconds(1);
        int formerSeat = enter(evening, new ProfileDocument(7, 0, false, new LinkedHashMap<>(EARNED), List.of()), 1);
        ProfileDocument saved = save(evening, formerSeat);
        EARNED.forEach((part, value) -> assertEquals(value, saved.parts().get(part), part));

        SimulatedNode hostNode = network.addNode("host");
        Match<World> host = host(hostNode);
        Match<World> early = join("early");
        runSeconds(5);
        Match<World> owner = join("owner");
        runSeconds(5);
        int seat = enter(owner, saved, 2);
        Match<World> late = join("late");
        runSeconds(5);
        for (Match<World> peer : List.of(host, early, owner, late)) {
            assertEquals(saved.parts(), save(peer, seat).parts());
        }

        hostNode.kill();
        runSeconds(10);
        List<Match<World>> survivors = List.of(early, owner, late);
        assertEquals(1, survivors.stream().filter(Match::isHost).count());
        for (Match<World> peer : survivors) {
            assertTrue(peer.agreedTick() > host.simulation().tick());
            assertEquals(List.of(), peer.desyncs());
            assertEquals(saved.parts(), save(peer, seat).parts());
        }
    }

    /** Returns the seat. */
    private int enter(Match<World> match, ProfileDocument character, int visit) throws ProfileException {
        Profile profile = GAME.profile(match.world()).orElseThrow();
        LocalPilot pilot = match.localPilots().get(0);
        assertTrue(
                pilot.intent().send(profile.entry(profile.read(character, visit).sheet())));
        runSeconds(2);
        return pilot.seat();
    }

    private static ProfileDocument save(Match<World> match, int seat) throws ProfileException {
        Profile profile = GAME.profile(match.world()).orElseThrow();
        Sheet sheet = profile.newSheet();
        assertTrue(profile.capture(seat, sheet));
        return ProfileDocument.newborn(sheet.characterId()).with(sheet);
    }

    private static Match<World> host(SimulatedNode node) {
        Setup setup = Setup.of(GAME, 1).withOption("mode", "delve");
        Match<World> match = Match.host(
                GAME, setup, node.transport(), new MatchConfig().startWith(1).prediction(false));
        node.onFrame(match::poll);
        return match;
    }

    private Match<World> join(String name) {
        SimulatedNode node = network.addNode(name);
        node.setConditions(LINK);
        Match<World> match = Match.join(GAME, node.transport(), "host", new MatchConfig().prediction(false));
        node.onFrame(match::poll);
        return match;
    }

    private void runSeconds(int seconds) {
        network.runFor(Duration.ofSeconds(seconds));
    }
}
