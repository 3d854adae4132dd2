package dev.rowlock.net.replay;

import dev.rowlock.net.replay.Audit.DivergedException;
import dev.rowlock.net.replay.Verdict.Divergence;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.PlainText;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/** Puts each outcome of verifying one file into words. */
record Verdicts(Path file, Summary summary) {
    static Verdict unreadable(ReplayException cause) {
        return new Verdict(
                Status.UNREADABLE, String.valueOf(cause.getMessage()), 0, OptionalLong.empty(), Optional.empty());
    }

    Verdict otherRules(ReplayException cause) {
        return verdict(Status.OTHER_RULES, String.valueOf(cause.getMessage()), summary.checksum(), Optional.empty());
    }

    Verdict diverged(DivergedException cause) {
        Divergence at = cause.divergence();
        String message = file + " diverged at tick " + at.tick()
                + (at.lastAgreedTick() < at.tick() ? ", after agreeing at tick " + at.lastAgreedTick() : "") + ": "
                + cause.getMessage() + ".";
        return verdict(Status.DIVERGED, message, summary.checksum(), Optional.of(at));
    }

    /** Everything that could be checked agreed, and the run ended on this checksum. */
    Verdict reproduced(long checksum) {
        if (!summary.desyncs().isEmpty()) {
            return healed(checksum);
        }
        String message = summary.isComplete()
                ? file + " agrees through its last tick, " + summary.ticks() + "."
                : file + " is cut short after tick " + summary.ticks() + "; all that is there agrees.";
        Status status = summary.isComplete() ? Status.OK : Status.INCOMPLETE;
        return verdict(status, message, OptionalLong.of(checksum), Optional.empty());
    }

    private Verdict healed(long checksum) {
        RecordedDesync first = summary.desyncs().get(0);
        int more = summary.desyncs().size() - 1;
        String message = file + " records a desync, seen at tick " + first.tick() + " and healed at tick "
                + first.healedTick().orElseThrow() + (more > 0 ? ", and " + more + " more" : "")
                + (summary.isComplete() ? "" : ", and is cut short")
                + "; the rest agrees, so compare it with the host's replay for the cause.";
        var divergence = new Divergence(first.tick(), first.lastAgreedTick(), Optional.empty());
        return verdict(Status.HEALED, message, OptionalLong.of(checksum), Optional.of(divergence));
    }

    private Verdict verdict(Status status, String message, OptionalLong checksum, Optional<Divergence> divergence) {
        return new Verdict(status, PlainText.of(message), summary.ticks(), checksum, divergence);
    }
}
