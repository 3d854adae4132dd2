package dev.rowlock.cli.diff;

import dev.rowlock.cli.console.ShellWord;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Says what to run when two replays leave part of the answer open.
 *
 * @param jarOf gives the game jar on this machine that holds a replay's build, if one does
 */
record Advice(Finding finding, OpenReplay left, OpenReplay right, Function<OpenReplay, Optional<Path>> jarOf) {

    private static final String WHERE = "on the machine and with the build that made it";

    void onReplays() {
        if (finding.isExact && finding.left != null) {
            return;
        }
        Stream.of(left, right).forEach(this::mentionBundle);
        if (isBeyondReplaying()) {
            finding.notes.add(
                    "Both sides had one platform and build, and only one is reproduced here, so resimulating will not bring the fault back. To narrow it, play or record both again with --trace:");
            addDiff(".replay");
        } else if (finding.isExact && finding.table != null) {
            finding.notes.add("For the row and the values, save each replay's state " + WHERE + ":");
            onEachMachine("rowlock inspect %s --at " + finding.tick + " --out ", ".state");
        } else {
            String gap = finding.isExact
                    ? "The checksums do not say which value differs."
                    : "The checksums give only a window of ticks.";
            finding.notes.add(gap + " To narrow it, trace each replay " + WHERE
                    + " (or, if the fault does not come back, record again with --trace):");
            onEachMachine("rowlock resimulate %s --trace --out ", ".replay");
        }
    }

    /** For two files that differ in their first state. */
    void onStarts() {
        if (left.start().tick() != right.start().tick()) {
            finding.notes.add("The states are of ticks " + left.start().tick() + " and "
                    + right.start().tick() + ", so differences are to be expected.");
        } else if (finding.isExact) {
            finding.notes.add("The states differ before any row, so the cause is in the game's define method.");
        } else {
            finding.notes.add("These files do not show when the runs parted, so what differs may be only an effect. "
                    + "To narrow it, compare the whole replays that they came from:");
            addDiff(".replay");
        }
    }

    private boolean isBeyondReplaying() {
        return (finding.agreesWith == Finding.Agreement.LEFT || finding.agreesWith == Finding.Agreement.RIGHT)
                && left.header().build().equals(right.header().build())
                && left.header().platform().equals(right.header().platform());
    }

    private void onEachMachine(String command, String extension) {
        add(names -> command.formatted(names.apply(left.file())) + "left" + extension, jarOf.apply(left));
        add(names -> command.formatted(names.apply(right.file())) + "right" + extension, jarOf.apply(right));
        addDiff(extension);
    }

    private void addDiff(String extension) {
        Optional<Path> jar = jarOf.apply(left).or(() -> jarOf.apply(right));
        add(names -> "rowlock diff left" + extension + " right" + extension, jar);
    }

    private void add(Command command, Optional<Path> jar) {
        finding.commands.add(command.with(jar, ShellWord::of));
        finding.publicCommands.add(command.with(jar, path -> ShellWord.of(Objects.requireNonNull(path.getFileName()))));
    }

    private void mentionBundle(OpenReplay replay) {
        replay.summary().desyncs().stream()
                .filter(desync -> desync.lastAgreedTick() <= finding.tick && finding.tick <= desync.tick())
                .findFirst()
                .ifPresent(
                        desync -> finding.notes.add(
                                "The peer that recorded " + replay.name()
                                        + " saw this desync, so its data folder has a bundle in desyncs/*.desync; give that to diff first."));
    }

    /** A command line, given a way to name files. */
    private interface Command {
        String text(Function<Path, String> names);

        default String with(Optional<Path> jar, Function<Path, String> names) {
            return text(names)
                    + jar.map(path -> " --game-jar " + names.apply(path)).orElse("");
        }
    }
}
