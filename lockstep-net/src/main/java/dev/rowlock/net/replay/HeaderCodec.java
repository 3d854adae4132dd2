package dev.rowlock.net.replay;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.replay.sbe.HeaderDecoder;
import dev.rowlock.net.replay.sbe.HeaderEncoder;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.TableSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.agrona.DirectBuffer;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** The header block, to and from bytes. */
final class HeaderCodec {
    private HeaderCodec() {}

    static DirectBuffer encode(ReplayHeader header, byte[] content) {
        RulesIdentity rules = header.rules();
        var buffer = new ExpandableArrayBuffer();
        HeaderEncoder out = new HeaderEncoder()
                .wrap(buffer, 0)
                .rulesVersion(rules.rulesVersion())
                .schemaHash(rules.schemaHash())
                .behaviourVersion(rules.behaviourVersion())
                .bytecodeHash(header.build().bytecodeHash())
                .tickRate(header.tickRate())
                .seed(header.seed())
                .contentHash(header.contentHash())
                .pressMask(header.pressMask())
                .traced((short) (header.isTraced() ? 1 : 0));
        encodeLists(header, out);
        byte[] schema = requirePlain(header.schema()).toBytes();
        out.gameId(rules.gameId())
                .libraryVersion(header.build().libraryVersion())
                .platform(header.platform())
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
        var commands = new ArrayList<String>();
        for (var command : in.commands()) {
            commandNames.add(PlainText.of(command.name()));
            commands.add(PlainText.of(command.declaration()));
        }
        List<String> controls = texts(in.controls(), HeaderDecoder.ControlsDecoder::declaration);
        List<String> steps = texts(in.steps(), HeaderDecoder.StepsDecoder::name);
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
                requirePlain(Schema.fromBytes(Fields.copyOf(in::wrapStateSchema).toArray())),
                List.copyOf(commandNames),
                List.copyOf(commands),
                controls,
                steps,
                in.traced() != 0,
                in.pressMask(),
                Collections.unmodifiableMap(pilots));
        if (header.isTraced() && !Trace.fits(header.schema(), steps)) {
            throw new MalformedException("a trace of more steps and columns than the format allows");
        }
        return new Decoded(header, Fields.copyOf(in::wrapContent));
    }

    private static void encodeLists(ReplayHeader header, HeaderEncoder out) {
        var options = out.optionsCount(header.options().size());
        header.options().forEach((name, choice) -> options.next().name(name).choice(choice));
        var commands = out.commandsCount(header.commandNames().size());
        for (int type = 0; type < header.commandNames().size(); type++) {
            commands.next()
                    .name(header.commandNames().get(type))
                    .declaration(header.commandDeclarations().get(type));
        }
        var controls = out.controlsCount(header.controlDeclarations().size());
        header.controlDeclarations().forEach(declaration -> controls.next().declaration(declaration));
        var steps = out.stepsCount(header.stepNames().size());
        header.stepNames().forEach(name -> steps.next().name(name));
        var seats = out.pilotsCount(header.pilotsAtStart().size());
        header.pilotsAtStart()
                .forEach((seat, name) -> seats.next().seat(seat.shortValue()).name(name));
    }

    private static <T> List<String> texts(Iterable<T> group, Function<T, String> text) {
        var texts = new ArrayList<String>();
        group.forEach(entry -> texts.add(PlainText.of(text.apply(entry))));
        return List.copyOf(texts);
    }

    // Dumps and differences print these names. They cannot be mended, since the rules identity covers them.
    private static Schema requirePlain(Schema schema) {
        for (TableSchema table : schema.tables()) {
            requirePlain(table.name());
            for (ColumnSchema column : table.columns()) {
                requirePlain(column.name());
                column.labels().forEach(HeaderCodec::requirePlain);
            }
        }
        return schema;
    }

    private static void requirePlain(String name) {
        if (!PlainText.of(name).equals(name)) {
            throw new MalformedException("a control character in the name of a table, column or value");
        }
    }

    /** The content stays bytes, as parsing it would load a JSON library that most readers never need. */
    record Decoded(ReplayHeader header, Bytes content) {}
}
