package dev.rowlock.cli.diff;

import java.util.stream.Stream;

/** Says what to run when two replays leave part of the answer open. */
final class Advice {
    private static final String PLAIN_WORD = "[\\w./:=-]+";

    private Advice() {}

    static void onReplays(Finding finding, OpenReplay left, OpenReplay right) {
        Stream.of(left, right).forEach(replay -> mentionBundle(finding, replay));
        if (finding.isExact && finding.left != null) {
            return;
        }
        if (finding.isExact && finding.table != null) {
            finding.notes.add("For the row and the values, save the state on the machine that made each replay:");
            onEachMachine(finding, left, right, "rowlock inspect %s --at " + finding.tick + " --out %s", ".state");
        } else {
            String gap = finding.isExact
                    ? "The checksums do not say which value differs."
                    : "The checksums give only a window of ticks.";
            finding.notes.add(gap + " To narrow it, trace each replay on the machine that made it "
                    + "(or, if the fault does not come back, record again with --trace):");
            onEachMachine(finding, left, right, "rowlock resimulate %s --trace --out %s", ".replay");
        }
    }

    /** For two files that differ in their first state. */
    static void onStarts(Finding finding, OpenReplay left, OpenReplay right) {
        if (left.start().tick() != right.start().tick()) {
            finding.notes.add("The states are of ticks " + left.start().tick() + " and "
                    + right.start().tick() + ", so differences are to be expected.");
        } else if (finding.isExact) {
            finding.notes.add("The states differ before any row, so the cause is in the game's define method.");
        } else {
            finding.notes.add("These files do not show when the runs parted, so what differs may be only an effect. "
                    + "To narrow it, compare the whole replays that they came from:");
            finding.addCommand("rowlock diff left.replay right.replay");
        }
    }

    private static String quoted(String fileName) {
        return fileName.matches(PLAIN_WORD) ? fileName : "'" + fileName.replace("'", "'\\''") + "'";
    }

    private static void onEachMachine(
            Finding finding, OpenReplay left, OpenReplay right, String command, String extension) {
        addCommandOn(finding, left, command, "left" + extension);
        addCommandOn(finding, right, command, "right" + extension);
        finding.addCommand("rowlock diff left" + extension + " right" + extension);
    }

    private static void addCommandOn(Finding finding, OpenReplay replay, String command, String out) {
        finding.commands.add(command.formatted(quoted(replay.file().toString()), out));
        finding.publicCommands.add(command.formatted(quoted(replay.name()), out));
    }

    private static void mentionBundle(Finding finding, OpenReplay replay) {
        replay.summary().desyncs().stream()
                .filter(desync -> desync.lastAgreedTick() <= finding.tick && finding.tick <= desync.tick())
                .findFirst()
                .ifPresent(desync -> finding.notes.add("The peer that recorded " + replay.name()
                        + " saw this desync, so the desyncs folder in its data folder has a bundle to give to diff."));
    }
}
