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
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.steering.Action;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        assertEquals(new Lobby(List.of("Ann", "Bo (loading)"), 3), ann.session.lobby());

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
    void theOthersAreToldOfAJoinerWhoHasGoneQuietBeforeItIsDropped() {
        start();

        bosNode.cutFor(ofSeconds(3));
        network.runFor(ofMillis(2500));
        assertEquals("Bo is not keeping up...", ann.banner());

        network.runFor(ofSeconds(10));
        assertEquals("", ann.banner());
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
    void aJoinerWhoIsCutOffIsToldOfEachStepAndOfBeingBack() {
        start();
        bosNode.cutFor(ofSeconds(12));
        network.runFor(ofSeconds(6));
        assertEquals("Reconnecting...", bo.banner());
        assertFalse(bo.session.canContinueAlone());

        await(bo.session::canContinueAlone);
        assertTrue(bo.banner().contains("continue alone"), bo::banner);
        await(() -> bo.banner().equals("Back in the match."));
        assertFalse(bo.session.isHost() || bo.session.canContinueAlone());
    }

    @Test
    void aJoinerWhoseHostIsGoneMayContinueAlone() {
        start();
        annsNode.kill();
        await(bo.session::canContinueAlone);
        int stopped = bo.tick();

        bo.session.continueAlone();
        network.runFor(ofSeconds(1));

        assertEquals("The host is gone, so you host the match from here.", bo.banner());
        assertTrue(bo.tick() > stopped + 50);
    }

    @Test
    void aSpectatorFollowsEachPilotAndThenTheOneWhoIsLeft() {
        start();
        SimulatedSeat fan = SimulatedSeat.spectator(network.addNode("fan"), "ann");
        await(() -> fan.banner().startsWith("Watching Ann."));
        for (int seat : List.of(1, 0)) {
            fan.session.followNext();
            assertEquals(seat, fan.session.scene().views().get(0).pilot());
        }

        ann.session.leave();
        await(() -> fan.banner().equals("The match goes on under a new host."));
        await(() -> fan.session.scene().views().get(0).pilot() == 1);
    }

    @Test
    void anotherPilotsTurnsAndAPauseAreDrawnWithoutAJump() {
        bosNode.setConditions(LinkConditions.PERFECT.withDelay(ofMillis(50)));
        start();
        Batch<?> pilots = bo.session.scene().models().stream()
                .filter(batch -> batch.size() > 0 && batch.subject(0).equals(Optional.of(new Subject("pilots", 0))))
                .findFirst()
                .orElseThrow();
        var drawn = new DoubleSummaryStatistics();
        var predicted = new DoubleSummaryStatistics();
        bosNode.onFrame(nowNanos -> {
            double drawnBefore = pilots.x(0);
            double predictedBefore = predictedX();
            bo.session.advance(nowNanos);
            drawn.accept(Math.abs(pilots.x(0) - drawnBefore));
            predicted.accept(Math.abs(predictedX() - predictedBefore));
        });

        for (int turn = 0; turn < 5; turn++) {
            ann.session.controller(0).release();
            ann.session.controller(0).set(turn % 2 == 0 ? Action.LEFT : Action.RIGHT, 1);
            network.runFor(ofMillis(400));
        }
        ann.session.pause();
        network.runFor(ofSeconds(1));

        assertTrue(drawn.getMax() < predicted.getMax() / 2, drawn + " against " + predicted);
        assertEquals(bo.number("x"), pilots.x(0), 0.01);
    }

    @Test
    void aJoinersResultsLeaveOutWhatWasOnlyPredicted() {
        bosNode.setConditions(LinkConditions.PERFECT.withDelay(ofMillis(150)));
        start();
        await(() -> bo.tick() > 200 && bo.tick() % 60 >= 55);
        assertTrue(bo.match().shown().tick() / 60 > bo.tick() / 60);

        bo.session.leave();
        await(() -> bo.session.stage() == Stage.OVER);

        assertEquals(
                "Best run: wave 1 in 0:0" + bo.tick() / 60,
                bo.session.outcome().results().title());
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

    private double predictedX() {
        return Double.parseDouble(bo.match()
                .shown()
                .state()
                .cell(new ColumnName("pilots", "x"), 0)
                .value());
    }

    private List<String> banners() {
        return List.of(ann.banner(), bo.banner());
    }

    private static Map<String, String> panel(SimulatedSeat seat) {
        return seat.session.network().stream().collect(Collectors.toMap(Figure::label, Figure::value));
    }
}
