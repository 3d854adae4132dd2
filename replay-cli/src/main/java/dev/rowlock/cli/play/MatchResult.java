package dev.rowlock.cli.play;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.NetworkStatistics;
import dev.rowlock.net.match.Tally;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import tools.jackson.core.JsonGenerator;

/** How a live match went for one peer, read from a match and a recording that are both closed. */
final class MatchResult {
    private final Match<?> match;
    private final Recording recording;
    private final Optional<Failure> characterFailure;

    MatchResult(Match<?> match, Recording recording, Optional<Failure> characterFailure) {
        this.match = match;
        this.recording = recording;
        this.characterFailure = characterFailure;
    }

    Ending ending() {
        return match.ending().orElseThrow();
    }

    int ticks() {
        return match.tick();
    }

    boolean wasPlayed() {
        return recording.firstTick().isPresent();
    }

    /** Of the final state, in hex. A joiner that was never admitted has none. */
    Optional<String> checksum() {
        return match.hasSimulation() ? Optional.of(hex(match.simulation().checksum())) : Optional.empty();
    }

    NetworkStatistics statistics() {
        return match.statistics();
    }

    Optional<Path> replay() {
        return recording.file();
    }

    /** Prints the result, and then fails if the match did. */
    void report(Output output) {
        if (output.isJson()) {
            writeTo(output.json());
        } else if (wasPlayed()) {
            int first = recording.firstTick().orElseThrow();
            String span = first == 0 ? ticks() + " ticks" : "from tick " + first + " to " + ticks();
            output.line(
                    "Played " + span + " and ended on checksum " + checksum().orElseThrow() + ".");
            List<Path> parts = recording.files();
            for (int i = 0; i < parts.size(); i++) {
                output.line((i == 0 ? "The replay is " : "After rejoining, it goes on in ") + parts.get(i));
            }
            printFindings(output);
        }
        requireSuccess();
        output.notice(ending().message());
    }

    void printFindings(Output output) {
        recording.desyncs().print(match, output);
    }

    void requireSuccess() {
        if (!match.desyncs().isEmpty()) {
            var desync = new Failure(
                    ExitCode.DIVERGED,
                    match.desyncs().get(0).message(match.simulation().state().schema()));
            throw wasCutOff() || ending().reason() == Ending.Reason.DESYNC ? desync.adding(ending().message()) : desync;
        }
        if (wasCutOff()) {
            throw new Failure(ExitCode.NETWORK, ending().message());
        }
        if (characterFailure.isPresent()) {
            throw characterFailure.get();
        }
        recording.requireWholeIfRequested();
    }

    void writeTo(JsonGenerator json) {
        NetworkStatistics network = statistics();
        json.writeNumberProperty("ticks", ticks())
                .writeStringProperty("checksum", checksum().orElse(null))
                .writeStringProperty("ended", ending().reason().label())
                .writeBooleanProperty("hosting", match.isHost())
                .writeStringProperty("replay", replay().map(Path::toString).orElse(null))
                .writeNumberProperty("rttMs", network.roundTripMs())
                .writeNumberProperty("stalledFrames", network.stalledFrames())
                .writeNumberProperty("inputs", network.inputs())
                .writeNumberProperty("lateInputs", network.lateInputs())
                .writeNumberProperty("pressesSent", presses(Tally::sent))
                .writeNumberProperty("pressesApplied", presses(Tally::applied))
                .writeNumberProperty("pressesDiscarded", presses(Tally::discarded));
        Json.writeStrings(json, "replays", recording.files());
        recording.desyncs().writeTo(match, json);
    }

    // A host's leaving is how a match with no last tick ends, but a joiner who never got to play has lost it.
    private boolean wasCutOff() {
        return switch (ending().reason()) {
            case FINISHED, QUIT, DESYNC, CRASHED -> false;
            case HOST_QUIT -> !wasPlayed();
            case UNREACHABLE, REFUSED, DROPPED, LOST -> true;
        };
    }

    private int presses(ToIntFunction<Tally> count) {
        return match.localPilots().stream()
                .map(LocalPilot::presses)
                .mapToInt(count)
                .sum();
    }
}
