package dev.rowlock.golden.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.match.Ending.Reason;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.Tally;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.simulated.SimulatedNetwork;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One seeded match that suffers several mishaps, and must then come together on one state with its presses accounted for. */
final class Soak<W> {
    private static final int MAX_PLAYERS = 4;

    final SimulatedNetwork network;
    final SplittableRandom random;
    final Set<Mishap> seen = EnumSet.noneOf(Mishap.class);
    final int[] serials = new int[Row.MAX_PILOTS];
    final boolean[] excused = new boolean[Row.MAX_PILOTS];

    private final Audited<W> game;
    private final long seed;
    private final List<Client<W>> clients = new ArrayList<>();
    private final StringBuilder story = new StringBuilder();
    private int players;
    private long outagesEndNanos;

    Soak(Audited<W> game, long seed) {
        this.game = game;
        this.seed = seed;
        network = new SimulatedNetwork(seed);
        random = new SplittableRandom(seed);
    }

    /** Returns what happened, in words that are the same for the same seed. */
    String run() {
        try {
            open();
            for (int left = random.nextInt(2, 6); left > 0; left--) {
                cause(Mishap.CAUSED.get(random.nextInt(Mishap.CAUSED.size())));
                network.runFor(Duration.ofMillis(random.nextInt(4000)));
            }
            settle();
            return story.toString();
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError("Seed " + seed + " of " + game.id() + " failed: " + e + "\n" + story, e);
        }
    }

    void note(String event) {
        story.append(network.elapsedNanos() / 1_000_000)
                .append(" ms ")
                .append(event)
                .append('\n');
    }

    private void open() {
        int pilots = random.nextInt(2, Math.min(MAX_PLAYERS, game.maxPilots()) + 1);
        SimulatedNode node = newNode();
        Setup setup = Setup.of(game, seed);
        clients.add(new Client<>(
                this,
                node,
                new MatchConfig().startWith(pilots),
                config -> Match.host(game, setup, node.transport(), config),
                false));
        for (players = 1; players < pilots; players++) {
            join(clients.get(0), newNode(), false);
        }
        await("the start", 15, () -> clients.stream().allMatch(client -> client.match.phase() == Match.Phase.PLAYING));
    }

    private void cause(Mishap mishap) {
        Optional<Client<W>> target = mishap.name().startsWith("JOINER")
                ? pick(client -> !client.match.isHost())
                : pick(client -> client.match.isHost());
        if (target.isPresent() && cause(mishap, target.get())) {
            seen.add(mishap);
            note(mishap + " at " + target.get().node.address());
        }
    }

    private boolean cause(Mishap mishap, Client<W> target) {
        switch (mishap) {
            case LATE_JOIN -> {
                if (players == Math.min(MAX_PLAYERS, game.maxPilots())) {
                    return false;
                }
                players++;
                join(target, newNode(), false);
            }
            case SPECTATOR -> join(target, newNode(), true);
            case RESTART -> {
                return restartSomeone(target);
            }
            case PAUSE -> {
                return pick(client -> true).orElseThrow().match.pause();
            }
            case LATENCY_SWING -> pick(client -> true).orElseThrow().node.setConditions(anyLink());
            case CLOCK_DRIFT -> pick(client -> true).orElseThrow().node.setClockDrift(random.nextDouble(-0.02, 0.02));
            case JOINER_CUT, HOST_CUT -> target.node.cutFor(anOutage());
            case JOINER_FROZEN, HOST_FROZEN -> target.node.freezeFor(anOutage());
            case JOINER_KILLED, HOST_KILLED -> kill(target);
            case JOINER_QUITS, HOST_QUITS -> {
                target.excuseAll();
                target.match.quit();
            }
            default -> throw new IllegalArgumentException(mishap + " is an effect");
        }
        return true;
    }

    private boolean restartSomeone(Client<W> host) {
        Optional<Client<W>> victim = pick(client -> !client.isSpectator && !client.equals(host));
        victim.ifPresent(old -> {
            kill(old);
            SimulatedNode node = newNode();
            node.setIdentity(old.node.transport().identity());
            join(host, node, false);
        });
        return victim.isPresent();
    }

    private void settle() {
        clients.forEach(client -> client.presses = false);
        network.runFor(Duration.ofNanos(Math.max(0, outagesEndNanos - network.elapsedNanos())));
        if (!comesTrue(20, this::isUnited)) {
            actAsPlayersWould();
        }
        await("one match", 25, this::isUnited);
        Optional<Client<W>> host = pick(client -> client.match.isHost());
        if (host.isPresent()) {
            comeToRest(host.get());
            auditPresses(host.get().match.simulation().world().books());
        }
        for (Client<W> client : clients) {
            assertEquals(List.of(), client.match.desyncs());
            // A joiner whose host died before it had a row has nothing to go on from.
            client.match
                    .ending()
                    .ifPresent(ending -> assertTrue(
                            ending.reason() == Reason.QUIT
                                    || !client.hasPlayed
                                    || (client.isSpectator && ending.reason() == Reason.HOST_QUIT),
                            ending::message));
            if (client.node.packetsLost() > 0) {
                seen.add(Mishap.PACKET_LOST);
            }
        }
    }

    // A lone pilot is offered to go on alone. A peer can find only the addresses that it was told.
    private void actAsPlayersWould() {
        Optional<Client<W>> host = pick(client -> client.match.isHost());
        if (host.isEmpty() && alive().filter(client -> !client.isSpectator).count() <= 1) {
            host = pick(client -> client.match.continueAlone());
            host.ifPresent(client -> seen.add(Mishap.CONTINUED_ALONE));
            note("going on alone: " + host.map(client -> client.node.address()));
            if (host.isEmpty()) {
                alive().forEach(this::kill);
            }
        }
        long hostBornAtNanos = host.map(client -> client.bornAtNanos).orElse(0L);
        alive().filter(client -> !client.match.isHost()
                        && hostBornAtNanos > 0
                        && lastHeardAtNanos(client) < hostBornAtNanos + 1_000_000_000L)
                .forEach(this::kill);
    }

    private long lastHeardAtNanos(Client<W> client) {
        return network.elapsedNanos() - client.match.hostSilenceMs() * 1_000_000;
    }

    private boolean isUnited() {
        List<Client<W>> hosts = alive().filter(client -> client.match.isHost()).toList();
        if (hosts.size() != 1) {
            return alive().findAny().isEmpty();
        }
        Simulation<?> reference = hosts.get(0).match.simulation();
        long pilots = alive().filter(client -> !client.isSpectator).count();
        return reference.roster().presentCount() == pilots
                && alive().allMatch(client -> client.match.phase() == Match.Phase.PLAYING
                        && client.match.hostSilenceMs() < 600
                        && Math.abs(reference.tick() - client.match.simulation().tick()) < 60
                        && client.match.localPilots().stream()
                                .allMatch(pilot -> reference.roster().isPresent(pilot.seat())));
    }

    private void comeToRest(Client<W> firstHost) {
        note("united under " + firstHost.node.address());
        alive().forEach(client -> client.match.localPilots().forEach(pilot -> pilot.setAutopilot(false)));
        await("presses to drain", 40, () -> {
            alive().filter(client ->
                            client.match.isHost() && client.match.simulation().isPaused())
                    .forEach(client -> client.match.resume());
            return isUnited()
                    && alive().flatMap(client -> client.match.localPilots().stream())
                            .allMatch(pilot -> pilot.presses().pending() == 0);
        });
        Simulation<?> reference =
                pick(client -> client.match.isHost()).orElseThrow().match.simulation();
        alive().forEach(client -> client.match.pause());
        await(
                "one state",
                15,
                () -> reference.isPaused()
                        && alive().allMatch(client ->
                                client.match.simulation().state().chain()
                                        == reference.state().chain()));
    }

    private void auditPresses(Audited.Books books) {
        for (int seat = 0; seat < Row.MAX_PILOTS; seat++) {
            assertEquals(0, books.outOfOrder[seat], "presses doubled or out of order in seat " + seat);
        }
        alive().flatMap(client -> client.match.localPilots().stream()).forEach(pilot -> {
            int seat = pilot.seat();
            Tally tally = pilot.presses();
            assertEquals(tally.sent(), tally.applied() + tally.discarded());
            if (!excused[seat]) {
                int missing = serials[seat] - books.applied[seat];
                assertTrue(missing <= tally.discarded(), missing + " presses lost in seat " + seat + ": " + tally);
            }
        });
    }

    private void join(Client<W> host, SimulatedNode node, boolean isSpectator) {
        String address = host.node.address();
        clients.add(new Client<>(
                this,
                node,
                new MatchConfig(),
                config -> Match.join(game, node.transport(), address, config),
                isSpectator));
    }

    private void kill(Client<W> client) {
        note(client.node.address() + " is gone");
        client.excuseAll();
        client.isKilled = true;
        client.node.kill();
    }

    private SimulatedNode newNode() {
        SimulatedNode node = network.addNode("node" + clients.size());
        node.setConditions(anyLink());
        node.setFrameTime(Duration.ofMillis(random.nextInt(14, 34)), Duration.ofMillis(random.nextInt(10)));
        return node;
    }

    // A packet crosses two links, so a round trip is up to 250 ms and loses up to 20% each way.
    private LinkConditions anyLink() {
        return new LinkConditions(
                Duration.ofMillis(random.nextInt(63)),
                Duration.ofMillis(random.nextInt(16)),
                random.nextDouble(0.1),
                random.nextInt(1, 4),
                random.nextDouble(0.05),
                random.nextDouble(0.05));
    }

    private Stream<Client<W>> alive() {
        return clients.stream().filter(Client::isAlive);
    }

    private Optional<Client<W>> pick(Predicate<Client<W>> test) {
        List<Client<W>> all = new ArrayList<>(alive().toList());
        Collections.rotate(all, random.nextInt(8));
        return all.stream().filter(test).findFirst();
    }

    private Duration anOutage() {
        Duration outage = Duration.ofMillis(random.nextInt(200, random.nextInt(4) == 0 ? 25_000 : 9000));
        outagesEndNanos = Math.max(outagesEndNanos, network.elapsedNanos() + outage.toNanos());
        return outage;
    }

    private void await(String what, int seconds, BooleanSupplier condition) {
        assertTrue(comesTrue(seconds, condition), () -> "hung waiting for " + what);
    }

    // Asking after every frame would cost more than the match.
    private boolean comesTrue(int seconds, BooleanSupplier condition) {
        for (int tenths = 0; tenths < 10 * seconds; tenths++) {
            if (condition.getAsBoolean()) {
                return true;
            }
            network.runFor(Duration.ofMillis(100));
        }
        return false;
    }
}
