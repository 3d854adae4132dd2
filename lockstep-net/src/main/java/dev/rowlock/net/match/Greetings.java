package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.FarewellDecoder;
import dev.rowlock.net.wire.sbe.FarewellEncoder;
import dev.rowlock.net.wire.sbe.HelloDecoder;
import dev.rowlock.net.wire.sbe.HelloEncoder;
import dev.rowlock.net.wire.sbe.LobbyDecoder;
import dev.rowlock.net.wire.sbe.LobbyEncoder;
import dev.rowlock.net.wire.sbe.MembersDecoder;
import dev.rowlock.net.wire.sbe.MembersEncoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.ReadinessDecoder;
import dev.rowlock.net.wire.sbe.ReadinessEncoder;
import dev.rowlock.net.wire.sbe.WelcomeDecoder;
import dev.rowlock.net.wire.sbe.WelcomeEncoder;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** The messages that open and close a link. They carry text, so unlike those of play they allocate. */
final class Greetings {
    /** Rises with any change to the messages or to what they mean. */
    static final int PROTOCOL = 1;

    // In UTF-8 this stays within the schema's limit on text.
    private static final int MAX_TEXT_LENGTH = 600;
    private static final int MAX_GREETING_BYTES = 32 * 1024;
    private static final int MAX_EPOCH = 1 << 20;

    private Greetings() {}

    record Hello(
            String gameId,
            int rulesVersion,
            int behaviourVersion,
            long contentHash,
            Build build,
            List<String> names,
            int seats,
            int epoch,
            boolean isHosting) {

        static int protocolOf(ByteReader body) {
            return parse(body, buffer -> wrap(buffer).protocol());
        }

        static Hello read(ByteReader body) {
            return parse(body, buffer -> {
                HelloDecoder in = wrap(buffer);
                var names = new ArrayList<String>();
                in.pilots().forEach(pilot -> names.add(MatchConfig.tidyName(pilot.pilotName())));
                if (names.size() > Row.MAX_PILOTS || in.epoch() < 0 || in.epoch() > MAX_EPOCH) {
                    throw new MalformedException("an impossible greeting");
                }
                String gameId = plain(in.gameId());
                var build = new Build(plain(in.libraryVersion()), in.bytecodeHash());
                return new Hello(
                        gameId,
                        in.rulesVersion(),
                        in.behaviourVersion(),
                        in.contentHash(),
                        build,
                        names,
                        in.seats(),
                        in.epoch(),
                        in.hosting() != 0);
            });
        }

        void writeTo(Link link) {
            write(link, HelloEncoder.TEMPLATE_ID, buffer -> {
                HelloEncoder out = new HelloEncoder()
                        .wrap(buffer, 0)
                        .protocol(PROTOCOL)
                        .rulesVersion(rulesVersion)
                        .behaviourVersion(behaviourVersion)
                        .contentHash(contentHash)
                        .seats((short) seats)
                        .epoch(epoch)
                        .hosting((short) (isHosting ? 1 : 0))
                        .bytecodeHash(build.bytecodeHash());
                HelloEncoder.PilotsEncoder pilots = out.pilotsCount(names.size());
                names.forEach(name -> pilots.next().pilotName(name));
                return out.gameId(gameId).libraryVersion(build.libraryVersion()).encodedLength();
            });
        }

        private static HelloDecoder wrap(DirectBuffer buffer) {
            return new HelloDecoder().wrap(buffer, 0, HelloDecoder.BLOCK_LENGTH, HelloDecoder.SCHEMA_VERSION);
        }
    }

    record Welcome(long seed, Map<String, String> options, Terms terms, int seats, Build build) {
        static Welcome read(ByteReader body) {
            return parse(body, buffer -> {
                var in = new WelcomeDecoder()
                        .wrap(buffer, 0, WelcomeDecoder.BLOCK_LENGTH, WelcomeDecoder.SCHEMA_VERSION);
                var options = new TreeMap<String, String>();
                in.options().forEach(option -> options.put(option.optionName(), option.choice()));
                var build = new Build(plain(in.libraryVersion()), in.bytecodeHash());
                if (in.checksumEvery() < 1
                        || in.checksumEvery() > Limits.MAX_CHECKSUM_EVERY
                        || in.maxPilots() > Row.MAX_PILOTS) {
                    throw new MalformedException("impossible terms");
                }
                var terms = new Terms(in.lastTick(), in.checksumEvery(), in.maxPilots());
                return new Welcome(in.seed(), options, terms, in.seats(), build);
            });
        }

        /** The station's run in this match, which is made now unless the station has been in it before. */
        <W> Run<W> enter(Station<W> station) {
            Run<W> run = station.run();
            if (Integer.bitCount(seats) != station.names.size() || (run != null && run.seats != seats)) {
                throw new MalformedException("the wrong seats");
            }
            if (run == null) {
                var simulation = new Simulation<>(station.game, setupFor(station));
                run = new Run<>(station, simulation, simulation.checksum(), terms, seats);
                station.setRun(run);
            } else if (run.simulation.setup().seed() != seed || !run.terms.equals(terms)) {
                throw new MalformedException("a welcome to a different match");
            }
            return run;
        }

        private Setup setupFor(Station<?> station) {
            var setup = new Setup(seed, options, station.content);
            try {
                setup.requireOptionsOf(station.game);
            } catch (IllegalArgumentException e) {
                throw new MalformedException("options that this build lacks, " + options);
            }
            return setup;
        }

        void writeTo(Link link) {
            write(link, WelcomeEncoder.TEMPLATE_ID, buffer -> {
                WelcomeEncoder out = new WelcomeEncoder()
                        .wrap(buffer, 0)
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

    record Seating(List<Seat> seats) {
        static Seating read(ByteReader body) {
            return parse(body, buffer -> {
                var in = new LobbyDecoder().wrap(buffer, 0, LobbyDecoder.BLOCK_LENGTH, LobbyDecoder.SCHEMA_VERSION);
                var seats = new ArrayList<Seat>();
                in.seats()
                        .forEach(seat -> seats.add(new Seat(
                                Objects.checkIndex(seat.seat(), Row.MAX_PILOTS),
                                MatchConfig.tidyName(seat.pilotName()),
                                seat.ready() != 0)));
                return new Seating(List.copyOf(seats));
            });
        }

        /** Returns false if the link has no room for it now. */
        boolean writeTo(Link link) {
            return link.write(LobbyEncoder.TEMPLATE_ID, encode(buffer -> {
                LobbyEncoder out = new LobbyEncoder().wrap(buffer, 0);
                LobbyEncoder.SeatsEncoder group = out.seatsCount(seats.size());
                seats.forEach(seat -> group.next()
                        .seat((short) seat.index())
                        .ready((short) (seat.ready() ? 1 : 0))
                        .pilotName(seat.name()));
                return out.encodedLength();
            }));
        }
    }

    record Readiness(boolean ready, long schemaHash, long seededChecksum, int sequence, long chain) {
        static Readiness read(ByteReader body) {
            return parse(body, buffer -> {
                var in = new ReadinessDecoder()
                        .wrap(buffer, 0, ReadinessDecoder.BLOCK_LENGTH, ReadinessDecoder.SCHEMA_VERSION);
                return new Readiness(in.ready() != 0, in.schemaHash(), in.seededChecksum(), in.sequence(), in.chain());
            });
        }

        void writeTo(Link link) {
            write(
                    link,
                    ReadinessEncoder.TEMPLATE_ID,
                    buffer -> new ReadinessEncoder()
                            .wrap(buffer, 0)
                            .ready((short) (ready ? 1 : 0))
                            .schemaHash(schemaHash)
                            .seededChecksum(seededChecksum)
                            .sequence(sequence)
                            .chain(chain)
                            .encodedLength());
        }
    }

    record Members(List<Member> members) {
        /** The host does not know its own address, so the reader supplies it. */
        static Members read(ByteReader body, String hostAddress) {
            return parse(body, buffer -> {
                var in = new MembersDecoder()
                        .wrap(buffer, 0, MembersDecoder.BLOCK_LENGTH, MembersDecoder.SCHEMA_VERSION);
                var members = new ArrayList<Member>();
                for (MembersDecoder.EntriesDecoder entry : in.entries()) {
                    String address = entry.address();
                    members.add(new Member(
                            entry.identity(), members.isEmpty() ? hostAddress : address, entry.connected() != 0));
                }
                if (members.isEmpty() || members.size() > Membership.MAX_MEMBERS) {
                    throw new MalformedException("an impossible list of members");
                }
                return new Members(members);
            });
        }

        /** Returns false if the link has no room for it now. */
        boolean writeTo(Link link) {
            return link.write(MembersEncoder.TEMPLATE_ID, encode(buffer -> {
                MembersEncoder out = new MembersEncoder().wrap(buffer, 0);
                MembersEncoder.EntriesEncoder group = out.entriesCount(members.size());
                members.forEach(member -> group.next()
                        .identity(member.identity())
                        .connected((short) (member.connected() ? 1 : 0))
                        .address(plain(member.address())));
                return out.encodedLength();
            }));
        }
    }

    /** The explanation is a clause, such as "the match is full", that each side puts in its own sentence. */
    record Farewell(Parting parting, String explanation) {
        static Farewell read(ByteReader body) {
            return parse(body, buffer -> {
                var in = new FarewellDecoder()
                        .wrap(buffer, 0, FarewellDecoder.BLOCK_LENGTH, FarewellDecoder.SCHEMA_VERSION);
                return new Farewell(in.parting(), plain(in.explanation()));
            });
        }

        void writeTo(Link link) {
            write(
                    link,
                    FarewellEncoder.TEMPLATE_ID,
                    buffer -> new FarewellEncoder()
                            .wrap(buffer, 0)
                            .parting(parting)
                            .explanation(plain(explanation))
                            .encodedLength());
        }
    }

    private static String plain(String text) {
        return PlainText.of(text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)));
    }

    private static void write(Link link, int type, ToIntFunction<MutableDirectBuffer> encoder) {
        link.writeUrgent(type, encode(encoder));
    }

    private static ByteWriter encode(ToIntFunction<MutableDirectBuffer> encoder) {
        var body = new ByteWriter(MAX_GREETING_BYTES);
        body.advance(encoder.applyAsInt(body.buffer()));
        return body;
    }

    // The view ends where the message does, so a false length inside it fails the buffer's bounds check.
    static <T> T parse(ByteReader body, Function<DirectBuffer, T> decoder) {
        try {
            return decoder.apply(new UnsafeBuffer(body.buffer(), body.position(), body.remaining()));
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new MalformedException("a garbled message");
        }
    }
}
