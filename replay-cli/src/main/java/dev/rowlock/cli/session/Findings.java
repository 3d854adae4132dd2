package dev.rowlock.cli.session;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.PlainText;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What has turned out to be wrong with a replay while it was being watched. */
final class Findings {
    private final String name;
    private @Nullable Failure fault;
    private boolean hasDesync;
    private boolean isOutOfStep;

    Findings(Path file) {
        name = PlainText.of(String.valueOf(file.getFileName()));
    }

    void noteRow(Playhead<?> playhead) {
        if (playhead.row().hasChecksum()) {
            isOutOfStep = playhead.hostDisagreed();
            hasDesync |= isOutOfStep;
        }
        if (fault == null && !playhead.simulation().agreesWith(playhead.row())) {
            fault = new Failure(
                    ExitCode.DIVERGED,
                    name + " plays differently here by tick " + playhead.tick() + "; run rowlock verify on it.");
        }
    }

    void noteSeek() {
        isOutOfStep = false;
    }

    void noteDamage(ReplayException damage) {
        fault = Failure.explaining(damage);
    }

    String banner() {
        if (fault != null) {
            return fault.sentence();
        }
        return isOutOfStep ? "This player's game was out of step with the host's here" : "";
    }

    Optional<Failure> worst(boolean isCutShort) {
        if (fault != null) {
            return Optional.of(fault);
        }
        if (hasDesync) {
            return Optional.of(new Failure(
                    isOutOfStep ? ExitCode.DIVERGED : ExitCode.HEALED,
                    name + " records a desync; compare it with the host's replay for the cause."));
        }
        return isCutShort
                ? Optional.of(new Failure(ExitCode.INCOMPLETE, name + " is cut short; get a whole copy of it."))
                : Optional.empty();
    }
}
