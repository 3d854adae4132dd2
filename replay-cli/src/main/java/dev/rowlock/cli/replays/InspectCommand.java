package dev.rowlock.cli.replays;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.files.OutputFile;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.Excerpt;
import dev.rowlock.net.replay.Keyframe;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Timeline;
import dev.rowlock.sim.content.Spelling;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.StateData;
import dev.rowlock.sim.state.TableSchema;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** Prints or saves the state at one tick. On a keyframe it needs no game. */
@Command(description = "Print the state at a tick, or save it for diff.", abbreviateSynopsis = true)
public final class InspectCommand implements Subcommand {
    private static final int MAX_TICKS_OFFERED = 8;

    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--at", paramLabel = "TICK", description = "The tick; 0 is the start (default: the last).")
    private @Nullable Integer at;

    @Option(names = "--table", paramLabel = "NAME", description = "Print only this table.")
    private @Nullable String table;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the whole state, in place of printing it.")
    private @Nullable Path out;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameLibrary games = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public InspectCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        if (table != null && out != null) {
            throw Failure.usage("--out saves the whole state; leave out --table, or leave out --out to print it.");
        }
        if (DesyncBundle.isBundle(file)) {
            inspect(DesyncBundle.read(file));
            return;
        }
        try (Replay replay = Replay.open(file)) {
            requireTableIn(replay.header().schema());
            Timeline timeline = replay.timeline();
            int tick = at == null ? timeline.lastTick() : Ticks.require("--at", at, file, timeline);
            OutputFile saved = out == null ? null : force.claim(out, List.of(file));
            Keyframe keyframe = timeline.keyframeFor(tick);
            if (keyframe.tick() == tick) {
                save(replay, saved, excerpt -> excerpt.saveState(keyframe));
                report(tick, keyframe.checksum(), replay.state(keyframe));
            } else {
                resimulateTo(tick, replay, timeline, saved);
            }
        }
    }

    // The joiner's state is the host's but for what diff lists, so it is shown only when the host's is missing.
    private void inspect(DesyncBundle bundle) {
        Desync desync = bundle.desync();
        Schema schema = bundle.header().schema();
        requireTableIn(schema);
        int tick = at == null ? desync.tick() : at;
        if (out != null || (tick != desync.tick() && tick != desync.lastAgreedTick())) {
            throw Failure.usage(file + " is a desync bundle, which can only print ticks " + desync.lastAgreedTick()
                    + " and " + desync.tick() + "; for more, inspect a replay of that match.");
        }
        Optional<Snapshot> kept = tick == desync.tick()
                ? desync.host().snapshot(schema).or(() -> desync.joiner().snapshot(schema))
                : bundle.before();
        Snapshot state = kept.orElseThrow(() -> new Failure(
                ExitCode.FILE, file + " lacks the state at tick " + tick + "; try the other peer's bundle."));
        report(tick, state.checksum(), state);
    }

    private void resimulateTo(int tick, Replay replay, Timeline timeline, @Nullable OutputFile saved)
            throws ReplayException {
        try (Playhead<?> playhead = open(replay, timeline, tick)) {
            playhead.seek(tick);
            save(replay, saved, excerpt -> excerpt.saveState(playhead));
            report(tick, playhead.simulation().checksum(), playhead.simulation().state());
            if (!Reproduction.isFaithfulAt(tick, replay, playhead)) {
                throw new Failure(
                        ExitCode.DIVERGED,
                        "That is this build's state, and by tick " + playhead.tick() + " it is not the one recorded in "
                                + file + "; for a recorded state, inspect tick " + keyframeTicksNear(tick, timeline)
                                + ".");
            }
        }
    }

    private static void save(Replay replay, @Nullable OutputFile saved, Saving saving) {
        if (saved != null) {
            saved.fill(path -> {
                saving.into(Excerpt.of(replay, path, true));
                return path;
            });
        }
    }

    private Playhead<?> open(Replay replay, Timeline timeline, int tick) throws ReplayException {
        try {
            return Playhead.open(replay, games.load());
        } catch (ReplayException e) {
            if (e.kind() != ReplayException.Kind.OTHER_RULES) {
                throw e;
            }
            throw new Failure(
                    ExitCode.OTHER_RULES,
                    "Tick " + tick + " of " + file + " must be re-simulated under "
                            + replay.header().rules()
                            + ", which is not here; add that build with --game-jar, or inspect a stored tick, such as "
                            + keyframeTicksNear(tick, timeline) + ".",
                    e);
        }
    }

    private void requireTableIn(Schema schema) {
        List<String> names = schema.tables().stream().map(TableSchema::name).toList();
        if (table != null && !names.contains(table)) {
            throw Failure.usage("There is no table '" + table + "'"
                    + Spelling.nearest(table, names)
                            .map(name -> "; the nearest is " + name)
                            .orElse("") + ".");
        }
    }

    private void report(int tick, long checksum, StateData state) {
        if (output.isJson()) {
            output.json().writeNumberProperty("tick", tick).writeStringProperty("checksum", hex(checksum));
            writeRest(state, output.json());
        } else if (out != null) {
            output.line("Saved the state at tick " + tick + ", with checksum " + hex(checksum) + ", to " + out + ".");
        } else {
            output.line("tick " + tick + " checksum " + hex(checksum));
            (table == null ? state.dump() : state.dump(table)).lines().forEach(output::line);
        }
    }

    private void writeRest(StateData state, JsonGenerator json) {
        if (out != null) {
            json.writeStringProperty("file", out.toString());
            return;
        }
        json.writeObjectPropertyStart("tables");
        for (TableSchema each : state.schema().tables()) {
            if (table == null || table.equals(each.name())) {
                StateJson.writeTable(state, each, json);
            }
        }
        json.writeEndObject();
    }

    private static String keyframeTicksNear(int tick, Timeline timeline) {
        return timeline.keyframes().stream()
                .map(Keyframe::tick)
                .distinct()
                .sorted(Comparator.comparingInt(stored -> Math.abs(stored - tick)))
                .limit(MAX_TICKS_OFFERED)
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\d+)$", " or $1");
    }

    private interface Saving {
        void into(Excerpt excerpt) throws ReplayException;
    }
}
