package dev.rowlock.cli.replays;

import static dev.rowlock.cli.console.Output.hex;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Json;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verdict.Divergence;
import dev.rowlock.net.replay.Verdict.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * The verdict on one file, as the command reports it.
 *
 * @param file as the user named it, or as it was found
 * @param verdict what re-simulating it showed
 */
public record Verification(Path file, Verdict verdict) {
    /** Returns quietly if the replay is whole and agrees, and otherwise fails with the verdict. */
    public void requireOk() {
        if (exitCode() != ExitCode.OK) {
            throw new Failure(exitCode(), message(), thrown());
        }
    }

    /** The final state's checksum in hex, if one is known. */
    public Optional<String> checksum() {
        OptionalLong checksum = verdict.checksum();
        return checksum.isPresent() ? Optional.of(hex(checksum.getAsLong())) : Optional.empty();
    }

    /** Adds the {@code results} list to an open object. */
    public static void writeAll(List<Verification> results, JsonGenerator json) {
        Json.writeObjects(json, "results", results, result -> result.writeTo(json));
    }

    private void writeTo(JsonGenerator json) {
        json.writeStringProperty("file", file.toString())
                .writeStringProperty("status", verdict.status().label())
                .writeNumberProperty("ticks", verdict.ticks())
                .writeStringProperty("checksum", checksum().orElse(null));
        verdict.divergence()
                .ifPresent(at -> json.writeNumberProperty("tick", at.tick())
                        .writeNumberProperty("lastAgreedTick", at.lastAgreedTick()));
        json.writeStringProperty("message", message());
    }

    ExitCode exitCode() {
        return switch (verdict.status()) {
            case OK -> ExitCode.OK;
            case INCOMPLETE -> ExitCode.INCOMPLETE;
            case HEALED -> ExitCode.HEALED;
            case OTHER_RULES -> ExitCode.OTHER_RULES;
            case UNREADABLE -> ExitCode.FILE;
            case DIVERGED -> ExitCode.DIVERGED;
        };
    }

    /** A folder here is one in which no replay was found. */
    String message() {
        if (Files.isDirectory(file)) {
            return "Found no .replay file in " + file + "; check the folder's name and permissions.";
        }
        Throwable thrown = thrown();
        if (thrown != null) {
            return verdict.message().replaceFirst("\\.$", "") + Failure.placeOf(thrown) + ".";
        }
        return verdict.status() == Status.OTHER_RULES
                ? Failure.adviseOnOtherRules(verdict.message())
                : verdict.message();
    }

    /** What the game's code threw, if that is why the replay diverged. */
    @Nullable
    Throwable thrown() {
        return verdict.divergence().flatMap(Divergence::thrown).orElse(null);
    }
}
