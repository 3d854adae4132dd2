package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Timeline;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.state.ColumnSchema;
import java.nio.file.Path;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** Re-simulates a stretch of a replay for its events, which no file stores. */
@Command(description = "Print the game's events, one a line.", abbreviateSynopsis = true)
public final class EventsCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "The replay.")
    private Path file = Path.of("");

    @Option(names = "--from", paramLabel = "TICK", description = "The first tick to print (default: the start).")
    private int from;

    @Option(names = "--to", paramLabel = "TICK", description = "The last tick to print (default: the end).")
    private int to = Integer.MAX_VALUE;

    @Mixin
    private final GameLibrary games = new GameLibrary();

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public EventsCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() throws ReplayException {
        Ticks.requireOrder(Failure.requireRange("--from", from, 0, Integer.MAX_VALUE), to);
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, games.load())) {
            Timeline timeline = playhead.timeline();
            if (from > timeline.firstTick()) {
                playhead.seek(Ticks.require("--from", from, file, timeline) - 1);
            }
            int last = Ticks.require("--to", Math.min(to, timeline.lastTick()), file, timeline);
            OptionalInt differingTick = printThrough(last, playhead);
            if (differingTick.isPresent() || !Reproduction.isFaithfulAt(last, replay, playhead)) {
                throw new Failure(
                        ExitCode.DIVERGED,
                        "These are this build's events, and by tick " + differingTick.orElse(playhead.tick())
                                + " it plays otherwise than " + file + " records; run rowlock verify on it.");
            }
            if (to > timeline.lastTick() && !timeline.isComplete()) {
                CutShort.check(file, replay.summary());
            }
        }
    }

    /** Returns the first tick whose checksum was not reproduced. */
    private OptionalInt printThrough(int last, Playhead<?> playhead) throws ReplayException {
        OptionalInt differingTick = OptionalInt.empty();
        if (output.isJson()) {
            output.json().writeArrayPropertyStart("events");
        }
        while (playhead.next() && playhead.tick() <= last) {
            if (playhead.tick() >= from) {
                print(playhead.tick(), playhead.simulation().events());
            }
            if (differingTick.isEmpty() && !playhead.simulation().agreesWith(playhead.row())) {
                differingTick = OptionalInt.of(playhead.tick());
            }
        }
        if (output.isJson()) {
            output.json().writeEndArray();
        }
        return differingTick;
    }

    private void print(int tick, Events events) {
        for (int event = 0; event < events.size(); event++) {
            if (output.isJson()) {
                write(tick, events, event, output.json());
            } else {
                // The row's tick takes the place of the state's, which a desync can have changed.
                output.line(events.describe(event).replaceFirst("^\\S+", Integer.toString(tick)));
            }
        }
        if (events.dropped() > 0) {
            output.notice("Tick " + tick + " had " + events.dropped() + " more events than a row keeps.");
        }
    }

    private static void write(int tick, Events events, int event, JsonGenerator json) {
        json.writeStartObject()
                .writeNumberProperty("tick", tick)
                .writeStringProperty("type", events.type(event).name())
                .writeNumberProperty("source", events.source(event))
                .writeObjectPropertyStart("values");
        int position = 0;
        for (ColumnSchema value : events.type(event).values()) {
            StateJson.writeValue(value, value.format(events.value(event, position++)), json);
        }
        json.writeEndObject().writeEndObject();
    }
}
