package dev.rowlock.net.replay;

import dev.rowlock.net.match.Build;
import dev.rowlock.net.replay.sbe.HeaderDecoder;
import dev.rowlock.net.replay.sbe.HeaderEncoder;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** The header block, to and from bytes. */
final class HeaderCodec {
    private HeaderCodec() {}

    /** Reads only what never changes in a simulation, so it may run while another thread applies rows. */
    static DirectBuffer encode(Simulation<?> simulation, Map<Integer, String> pilots) {
        RulesIdentity rules = simulation.identity();
        Setup setup = simulation.setup();
        Build build = Build.of(simulation.game());
        var buffer = new ExpandableArrayBuffer();
        HeaderEncoder out = new HeaderEncoder()
                .wrap(buffer, 0)
                .rulesVersion(rules.rulesVersion())
                .schemaHash(rules.schemaHash())
                .behaviourVersion(rules.behaviourVersion())
                .bytecodeHash(build.bytecodeHash())
                .tickRate(simulation.game().tickRate())
                .seed(setup.seed())
                .contentHash(setup.content().hash())
                .pressMask(simulation.input().pressMask());

        var options = out.optionsCount(setup.options().size());
        setup.options().forEach((name, choice) -> options.next().name(name).choice(choice));
        List<String> commandNames = simulation.commands().names();
        var commands = out.commandsCount(commandNames.size());
        commandNames.forEach(name -> commands.next().name(name));
        var seats = out.pilotsCount(pilots.size());
        pilots.forEach((seat, name) -> seats.next().seat(seat.shortValue()).name(name));

        byte[] schema = simulation.state().schema().toBytes();
        byte[] content = setup.content().toBytes();
        out.gameId(rules.gameId())
                .libraryVersion(build.libraryVersion())
                .platform(Build.platform())
                .putStateSchema(schema, 0, schema.length)
                .putContent(content, 0, content.length);
        return new UnsafeBuffer(buffer.byteArray(), 0, out.encodedLength());
    }

    static Decoded decode(int formatVersion, DirectBuffer bytes) {
        HeaderDecoder in = new HeaderDecoder().wrap(bytes, 0, HeaderDecoder.BLOCK_LENGTH, HeaderDecoder.SCHEMA_VERSION);
        if (in.tickRate() < 1) {
            throw new MalformedException("a tick rate of " + in.tickRate());
        }
        var options = new TreeMap<String, String>();
        for (var option : in.options()) {
            options.put(PlainText.of(option.name()), PlainText.of(option.choice()));
        }
        var commandNames = new ArrayList<String>();
        for (var command : in.commands()) {
            commandNames.add(PlainText.of(command.name()));
        }
        var pilots = new TreeMap<Integer, String>();
        for (var pilot : in.pilots()) {
            if (pilot.seat() >= Row.MAX_PILOTS) {
                throw new MalformedException("a pilot in seat " + pilot.seat());
            }
            pilots.put((int) pilot.seat(), PlainText.of(pilot.name()));
        }
        // Values of variable length must be read in the schema's order.
        var header = new ReplayHeader(
                formatVersion,
                new RulesIdentity(PlainText.of(in.gameId()), in.rulesVersion(), in.schemaHash(), in.behaviourVersion()),
                new Build(PlainText.of(in.libraryVersion()), in.bytecodeHash()),
                PlainText.of(in.platform()),
                in.tickRate(),
                in.seed(),
                Collections.unmodifiableMap(options),
                in.contentHash(),
                Schema.fromBytes(copyOf(in::wrapStateSchema)),
                List.copyOf(commandNames),
                in.pressMask(),
                Collections.unmodifiableMap(pilots));
        return new Decoded(header, new UnsafeBuffer(copyOf(in::wrapContent)));
    }

    // Wrapping checks the stored length against the block before anything is allocated for it.
    static byte[] copyOf(Consumer<DirectBuffer> wrapField) {
        var view = new UnsafeBuffer(new byte[0]);
        wrapField.accept(view);
        byte[] copy = new byte[view.capacity()];
        view.getBytes(0, copy);
        return copy;
    }

    /** The content stays bytes, as parsing it would load a JSON library that most readers never need. */
    record Decoded(ReplayHeader header, DirectBuffer content) {}
}
