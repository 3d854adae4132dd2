package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.WelcomeDecoder;
import dev.rowlock.net.wire.sbe.WelcomeEncoder;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The host's answer to an accepted {@link Hello}: all that a joiner needs to build tick 0. */
record Welcome(long matchId, long seed, Map<String, String> options, Terms terms, int seats, Build build) {
    static Welcome read(ByteReader body) {
        return Messages.parse(body, buffer -> {
            var in = new WelcomeDecoder().wrap(buffer, 0, WelcomeDecoder.BLOCK_LENGTH, WelcomeDecoder.SCHEMA_VERSION);
            var options = new TreeMap<String, String>();
            in.options().forEach(option -> options.put(option.optionName(), option.choice()));
            var build = new Build(Messages.plain(in.libraryVersion()), in.bytecodeHash());
            if (in.checksumEvery() < 1 || in.checksumEvery() > Limits.MAX_CHECKSUM_EVERY) {
                throw new MalformedException("impossible terms");
            }
            var terms = new Terms(in.lastTick(), in.checksumEvery(), in.maxPilots());
            return new Welcome(in.matchId(), in.seed(), options, terms, in.seats(), build);
        });
    }

    /** The station's run in this match, which is made now unless the station has been in it before. */
    <W> Run<W> enter(Station<W> station, @Nullable Content sent) {
        Run<W> run = station.run();
        if (terms.maxPilots() > station.game.maxPilots()
                || seats >> terms.maxPilots() != 0
                || Integer.bitCount(seats) != station.names.size()
                || (run != null && run.seats != seats)) {
            throw new MalformedException("the wrong seats");
        }
        if (run == null) {
            Simulation<W> simulation = tickZero(station, sent == null ? station.game.content() : sent);
            run = new Run<>(station, simulation, simulation.checksum(), terms, seats);
            station.setRun(run);
            station.matchId = matchId;
        } else if (station.matchId != matchId || !run.terms.equals(terms)) {
            throw new MalformedException("a welcome to a different match");
        }
        return run;
    }

    private <W> Simulation<W> tickZero(Station<W> station, Content content) {
        var setup = new Setup(seed, options, content);
        try {
            setup.requireOptionsOf(station.game);
        } catch (IllegalArgumentException e) {
            throw new MalformedException("options that this build lacks, " + Messages.plain(options.toString()));
        }
        try {
            return station.newSimulation(setup);
        } catch (ContentException e) {
            throw ContentDelivery.refused(e);
        }
    }

    void writeTo(Link link) {
        Messages.write(link, WelcomeEncoder.TEMPLATE_ID, buffer -> {
            WelcomeEncoder out = new WelcomeEncoder()
                    .wrap(buffer, 0)
                    .matchId(matchId)
                    .seed(seed)
                    .lastTick(terms.lastTick())
                    .checksumEvery(terms.checksumEvery())
                    .maxPilots((short) terms.maxPilots())
                    .seats((short) seats)
                    .bytecodeHash(build.bytecodeHash());
            WelcomeEncoder.OptionsEncoder group = out.optionsCount(options.size());
            options.forEach((name, choice) -> group.next().optionName(name).choice(choice));
            return out.libraryVersion(build.libraryVersion()).encodedLength();
        });
    }
}
