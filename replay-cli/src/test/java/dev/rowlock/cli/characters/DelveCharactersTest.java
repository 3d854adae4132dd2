package dev.rowlock.cli.characters;

import static dev.rowlock.cli.characters.CharacterFuzzer.profileOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.characters.Characters.Cast;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.ProfileException;
import dev.rowlock.sim.profile.Sheet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The bundled game's own characters, flown by its bot. */
class DelveCharactersTest {
    private static final Game<?> GAME = new GameLibrary().load("dungeon");
    private static final Setup SETUP = Setup.of(GAME, 3).withOption("mode", "delve");

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final List<Match<?>> matches = new ArrayList<>();
    private final List<Characters> stores = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path data;

    @AfterEach
    void closeAll() {
        matches.forEach(Match::close);
        stores.forEach(Characters::close);
    }

    @Test
    void whatBotsEarnThroughALateJoinAndAPatchIsSavedAndAdmittedAgain() throws IOException, ProfileException {
        Match<?> host = open("Ann", node -> config -> Match.host(GAME, SETUP, node.transport(), config.startWith(1)));
        until(() -> notices.contains("You are Ann."));
        network.runFor(Duration.ofSeconds(15));
        Match<?> joiner = open("Bo", node -> config -> Match.join(GAME, node.transport(), "Ann", config));
        until(() -> notices.contains("You are Bo."));

        Object before = joiner.simulation().world();
        var pilot = (ObjectNode)
                JsonMapper.shared().readTree(SETUP.content().toBytes()).get("pilot.json");
        host.patch(SETUP.content()
                .with("pilot.json", pilot.put("health", 90_000).toString().getBytes(UTF_8)));
        network.runFor(Duration.ofSeconds(1));
        assertNotEquals(before, joiner.simulation().world());
        network.runFor(Duration.ofSeconds(40));
        host.pause();
        network.runFor(Duration.ofSeconds(1));
        closeAll();

        Profile elsewhere = profileOf(new Simulation<>(GAME, SETUP));
        Profile held = profileOf(host.simulation());
        for (int seat = 0; seat < 2; seat++) {
            ProfileDocument saved = saved(List.of("Ann", "Bo").get(seat));
            Sheet sheet = held.newSheet();
            assertTrue(held.capture(seat, sheet), notices::toString);
            assertEquals(ProfileDocument.newborn(saved.id()).with(sheet), saved);
            assertNotEquals(0L, saved.parts().get("experience"));
            assertEquals(saved, elsewhere.read(saved, saved.visit()).document());
        }
        assertEquals(List.of(), host.desyncs());
    }

    private Match<?> open(String name, Function<SimulatedNode, Function<MatchConfig, Match<?>>> opener) {
        SimulatedNode node = network.addNode(name);
        node.setConditions(
                LinkConditions.PERFECT.withDelay(Duration.ofMillis(40)).withLoss(0.05));
        var characters = new Characters(data, GAME.id(), new Cast(List.of(name), name, false, true), notices::add);
        Match<?> match = opener.apply(node)
                .apply(new MatchConfig()
                        .localPilots(name)
                        .autopilot(true)
                        .prediction(false)
                        .observer(characters));
        node.onFrame(nowNanos -> {
            match.poll(nowNanos);
            characters.attend(match);
        });
        matches.add(match);
        stores.add(characters);
        return match;
    }

    private void until(BooleanSupplier condition) {
        for (int frame = 0; !condition.getAsBoolean(); frame++) {
            assertTrue(frame < 2000, notices::toString);
            network.runFor(Duration.ofMillis(16));
            LockSupport.parkNanos(Duration.ofMillis(16).toNanos());
        }
    }

    private ProfileDocument saved(String name) throws IOException {
        return Objects.requireNonNull(new CharacterFolder(data, GAME.id())
                .find(name)
                .orElseThrow()
                .entry()
                .document());
    }
}
