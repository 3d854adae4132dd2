package dev.rowlock.cli.session;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.console.Output;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Session.Lobby;
import dev.rowlock.sim.frontend.Session.Stage;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What Ann, who hosts, and Bo, who joins, are each told. */
class SharedSessionTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNode annsNode = network.addNode("ann");
    private final SimulatedNode bosNode = network.addNode("bo");
    private final SimulatedSeat ann = SimulatedSeat.host(annsNode);
    private final SimulatedSeat bo = SimulatedSeat.joiner(bosNode, "ann");

    @Test
    void theLobbyShowsWhoHasJoinedAndWhoIsStillLoading() {
        assertEquals(Stage.CONNECTING, bo.session.stage());
        bo.match().setReady(false);
        network.runFor(ofSeconds(1));
        assertEquals(new Lobby(List.of("ann"), List.of("Ann", "Bo (loading)"), 3), ann.session.lobby());

        bo.match().setReady(true);
        network.runFor(ofSeconds(1));
        assertEquals(List.of("Ann", "Bo"), bo.session.lobby().pilots());
        assertEquals(Stage.LOBBY, bo.session.stage());
    }

    @Test
    void eachFollowsTheirOwnPilotAndTheLobbysNewsIsGone() {
        start();

        assertEquals(0, ann.session.scene().views().get(0).pilot());
        assertEquals(1, bo.session.scene().views().get(0).pilot());
        assertEquals(List.of("", ""), banners());
    }

    @Test
    void anyoneMayPauseAndOnlyTheHostResumes() {
        start();
        bo.session.pause();
        network.runFor(ofSeconds(2));
        bo.session.resume();
        network.runFor(ofSeconds(2));
        assertEquals(List.of("Paused", "Paused until the host resumes"), banners());

        ann.session.resume();
        network.runFor(ofSeconds(1));
        assertFalse(bo.session.isPaused());
    }

    @Test
    void whoeverHasChosenIsToldThatTheyWait() {
        start();
        ann.session.setAutoplay(true);
        bo.session.setAutoplay(true);
        await(() -> !ann.session.scene().views().get(0).cards().isEmpty());
        ann.session.setAutoplay(false);
        network.runFor(ofSeconds(5));

        assertEquals(List.of("", "Waiting for the others to choose an upgrade"), banners());
    }

    @Test
    void aQuietHostIsWaitedForAndAQuietJoinerIsNamed() {
        start();
        bosNode.cutFor(ofSeconds(2));
        network.runFor(ofMillis(1500));
        assertEquals("Waiting for the host, who has gone quiet...", bo.banner());
        assertEquals("Bo", panel(ann).get("Lagging"));

        network.runFor(ofSeconds(10));
        assertEquals("", bo.banner());
        assertEquals("nobody", panel(ann).get("Lagging"));
    }

    @Test
    void theNetworkPanelShowsTheLinkAndWhatWasLastAgreed() {
        bosNode.setConditions(LinkConditions.PERFECT.withDelay(ofMillis(50)).withLoss(0.1));
        start();
        network.runFor(ofSeconds(5));
        ann.session.pause();
        network.runFor(ofSeconds(2));

        Map<String, String> panel = panel(bo);
        assertEquals(120, Integer.parseInt(panel.get("Round trip").replace(" ms", "")), 30);
        assertEquals(10, Double.parseDouble(panel.get("Loss").replace("%", "")), 6);
        assertTrue(Integer.parseInt(panel.get("Lead").replace(" ms", "")) >= 100, panel::toString);
        assertEquals("tick " + ann.tick(), panel.get("Agreed at"));
        assertEquals(Output.hex(ann.match().simulation().checksum()), panel.get("Checksum"));
    }

    @Test
    void aDesyncIsToldToBothInPlainWordsForAWhile() {
        start();
        ((int[]) bo.pilot("kills").array().orElseThrow())[0] += 7;

        await(() -> !ann.banner().isEmpty() && !bo.banner().isEmpty());
        assertTrue(
                banners().stream().allMatch(banner -> banner.contains("game went out of step")), banners()::toString);
        network.runFor(ofSeconds(7));
        assertEquals(List.of("", ""), banners());
    }

    @Test
    void aJoinerWhoLeavesIsAnnouncedAndTheMatchGoesOn() {
        start();
        bo.session.leave();
        await(() -> bo.session.stage() == Stage.OVER);

        assertEquals(List.of("Bo left.", "You left the match."), banners());
        assertEquals(Stage.PLAYING, ann.session.stage());
    }

    @Test
    void aJoinerWhoTakesOverAsHostKeepsTheNetworkPanel() {
        start();
        ann.session.leave();
        await(bo.session::isHost);

        assertEquals("nobody", panel(bo).get("Lagging"));
    }

    @Test
    void aMatchThatNeverStartsHasAReasonAndNoScores() {
        annsNode.kill();
        await(() -> bo.session.stage() == Stage.OVER);

        assertEquals(
                bo.match().ending().orElseThrow().message(),
                bo.session.outcome().sentence());
        assertEquals(List.of(), bo.session.outcome().results().scores());
        assertEquals(List.of(), bo.session.outcome().figures());
    }

    private void start() {
        await(() -> bo.session.stage() == Stage.LOBBY);
        network.runFor(ofMillis(500));
        ann.session.start();
        await(() -> bo.session.stage() == Stage.PLAYING);
        network.runFor(ofSeconds(1));
    }

    private void await(BooleanSupplier condition) {
        assertTrue(network.runUntil(condition, ofMinutes(3)), "It never happened");
    }

    private List<String> banners() {
        return List.of(ann.banner(), bo.banner());
    }

    private static Map<String, String> panel(SimulatedSeat seat) {
        return seat.session.network().stream().collect(Collectors.toMap(Figure::label, Figure::value));
    }
}
