package dev.rowlock.cli.replays;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.RecordedDesync;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.net.replay.Summary;
import dev.rowlock.sim.Statistics;
import dev.rowlock.sim.state.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** Describes a replay from its header, one pass over its rows and its last state. It needs no game. */
@Command(description = "Describe a replay: its game, pilots and their statistics, length and ending.")
public final class InfoCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public InfoCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        if (DesyncBundle.isBundle(file)) {
            describe(DesyncBundle.read(file));
            return;
        }
        try (Replay replay = Replay.open(file)) {
            Summary summary = replay.summary();
            Snapshot last =
                    replay.state(summary.keyframes().get(summary.keyframes().size() - 1));
            if (output.isJson()) {
                writeSetup(output.json(), replay.header());
                writePlay(output.json(), summary, last);
            } else {
                printSetup(replay.header());
                printPlay(summary, last, replay.header().tickRate());
            }
            CutShort.check(file, summary);
        }
    }

    private void describe(DesyncBundle bundle) {
        String message = bundle.desync().message(bundle.header().schema());
        if (output.isJson()) {
            writeSetup(output.json(), bundle.header());
            output.json()
                    .writeNumberProperty("desyncTick", bundle.desync().tick())
                    .writeStringProperty("message", message);
        } else {
            printSetup(bundle.header());
            field("Desync", message);
        }
    }

    private void printSetup(ReplayHeader header) {
        field("File", file + " (format " + header.formatVersion() + ")");
        field("Game", header.rules());
        field("Build", header.build());
        field("Platform", header.platform());
        field("Seed", header.seed());
        field("Options", listed(header.options()));
        field("Content", hex(header.contentHash()));
        if (header.isTraced()) {
            field("Trace", "of " + header.stepNames().size() + " steps in each row");
        }
    }

    private void printPlay(Summary summary, Snapshot last, int tickRate) {
        for (Summary.Pilot pilot : summary.pilots()) {
            field("Pilot", pilot.name() + " (seat " + pilot.seat() + ", presses " + pilot.presses() + ")");
            Map<String, Long> statistics = statisticsOf(pilot, summary, last);
            if (!statistics.isEmpty()) {
                field("", listed(statistics) + (summary.isComplete() ? "" : " (at the last keyframe)"));
            }
        }
        String time = Output.minutes(summary.ticks(), tickRate);
        field("Length", summary.ticks() + " ticks (" + time + " at " + tickRate + " a second)");
        int firstTick = summary.keyframes().get(0).tick();
        if (firstTick > 0) {
            field("Begins", "at tick " + firstTick);
        }
        for (RecordedDesync desync : summary.desyncs()) {
            OptionalInt healed = desync.healedTick();
            field(
                    "Desync",
                    "seen at tick " + desync.tick()
                            + (healed.isPresent() ? ", healed at tick " + healed.getAsInt() : ", not healed"));
        }
        field("Rows", summary.rows() + " (" + summary.checksumRows() + " with a checksum)");
        field("Commands", listed(summary.commands()));
        field("Keyframes", summary.keyframes().size());
        field(
                "Size",
                summary.fileBytes() + " bytes (rows " + summary.rowBytes() + ", keyframes " + summary.keyframeBytes()
                        + ")");
        field("Ended", summary.ended().orElse("cut short"));
        String checksum = checksumOf(summary);
        if (checksum != null) {
            field("Checksum", checksum);
        }
    }

    private void field(String label, Object value) {
        output.line(String.format(Locale.ROOT, "%-11s%s", label, value));
    }

    private void writeSetup(JsonGenerator json, ReplayHeader header) {
        json.writeStringProperty("file", file.toString())
                .writeNumberProperty("formatVersion", header.formatVersion())
                .writeStringProperty("game", header.rules().gameId())
                .writeNumberProperty("rulesVersion", header.rules().rulesVersion())
                .writeStringProperty("schemaHash", hex(header.rules().schemaHash()))
                .writeNumberProperty("behaviourVersion", header.rules().behaviourVersion())
                .writeStringProperty("libraryVersion", header.build().libraryVersion())
                .writeStringProperty("bytecodeHash", hex(header.build().bytecodeHash()))
                .writeStringProperty("platform", header.platform())
                .writeNumberProperty("tickRate", header.tickRate())
                .writeNumberProperty("seed", header.seed())
                .writeStringProperty("contentHash", hex(header.contentHash()))
                .writeBooleanProperty("traced", header.isTraced())
                .writeObjectPropertyStart("options");
        header.options().forEach(json::writeStringProperty);
        json.writeEndObject();
    }

    private static void writePlay(JsonGenerator json, Summary summary, Snapshot last) {
        Json.writeObjects(json, "pilots", summary.pilots(), pilot -> {
            json.writeNumberProperty("seat", pilot.seat())
                    .writeStringProperty("name", pilot.name())
                    .writeNumberProperty("presses", pilot.presses())
                    .writeObjectPropertyStart("statistics");
            statisticsOf(pilot, summary, last).forEach(json::writeNumberProperty);
            json.writeEndObject();
        });
        json.writeObjectPropertyStart("commands");
        summary.commands().forEach(json::writeNumberProperty);
        json.writeEndObject();
        Json.writeObjects(json, "desyncs", summary.desyncs(), desync -> {
            json.writeNumberProperty("tick", desync.tick())
                    .writeNumberProperty("lastAgreedTick", desync.lastAgreedTick());
            desync.healedTick().ifPresent(tick -> json.writeNumberProperty("healedTick", tick));
        });
        json.writeNumberProperty("firstTick", summary.keyframes().get(0).tick())
                .writeNumberProperty("ticks", summary.ticks())
                .writeNumberProperty("rows", summary.rows())
                .writeNumberProperty("checksumRows", summary.checksumRows())
                .writeNumberProperty("keyframes", summary.keyframes().size())
                .writeNumberProperty("fileBytes", summary.fileBytes())
                .writeNumberProperty("rowBytes", summary.rowBytes())
                .writeNumberProperty("keyframeBytes", summary.keyframeBytes())
                .writeStringProperty("ended", summary.ended().orElse(null))
                .writeStringProperty("checksum", checksumOf(summary));
    }

    /** The state keeps them by seat, so they belong to whoever sat there last. */
    private static Map<String, Long> statisticsOf(Summary.Pilot pilot, Summary summary, Snapshot last) {
        List<Summary.Pilot> pilots = summary.pilots();
        boolean wasReplaced = pilots.subList(pilots.indexOf(pilot) + 1, pilots.size()).stream()
                .anyMatch(later -> later.seat() == pilot.seat());
        return wasReplaced ? Map.of() : Statistics.of(last, pilot.seat());
    }

    private static @Nullable String checksumOf(Summary summary) {
        return summary.checksum().isPresent() ? hex(summary.checksum().getAsLong()) : null;
    }

    private static String listed(Map<String, ?> values) {
        var list = new StringJoiner(", ").setEmptyValue("none");
        values.forEach((name, value) -> list.add(name + " " + value));
        return list.toString();
    }
}
