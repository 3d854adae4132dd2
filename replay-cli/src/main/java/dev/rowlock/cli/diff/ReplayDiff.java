package dev.rowlock.cli.diff;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.replay.Keyframe;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Trace;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two replays: first their setup, then row by row their input and their state. */
final class ReplayDiff {
    private static final String ALIKE_AGAIN =
            "The states are alike again by then, but their running hashes show that they differed.";

    private final OpenReplay left;
    private final OpenReplay right;
    private final Workbench workbench;
    private final Optional<Path> gameJar;
    private Optional<Snapshot> leftState = Optional.empty();
    private Optional<Snapshot> rightState = Optional.empty();
    private Optional<LocalGame> game = Optional.empty();

    ReplayDiff(OpenReplay left, OpenReplay right, Workbench workbench, Optional<Path> gameJar) {
        this.left = left;
        this.right = right;
        this.workbench = workbench;
        this.gameJar = gameJar;
    }

    Comparison compare() throws ReplayException {
        Optional<Finding> inSetup = SetupDiff.between(left.header(), right.header());
        Finding finding = inSetup.isPresent() ? inSetup.get() : compareRuns();
        noteContent(finding);
        Side leftSide = left.sideAt(finding.tick, leftState);
        return new Comparison(left.header(), leftSide, right.sideAt(finding.tick, rightState), finding, game);
    }

    private void noteContent(Finding finding) throws ReplayException {
        if (left.header().contentHash() != right.header().contentHash()) {
            finding.notes.add(ContentDiff.between(
                    left.replay().setup().content(), right.replay().setup().content()));
        }
        if (finding.kind != Finding.Kind.SAME) {
            Stream.of(left, right).forEach(replay -> workbench.noteMod(replay.header(), replay.name(), finding));
        }
    }

    private Finding compareRuns() throws ReplayException {
        if (left.isSavedState() != right.isSavedState()) {
            throw Failure.usage("One file is a saved state and the other a replay; "
                    + "save the replay's state too, with rowlock inspect FILE --at TICK --out FILE.");
        }
        boolean startAlike = left.start().checksum() == right.start().checksum();
        if (startAlike && left.isSavedState()) {
            return inEqualSavedStates();
        }
        if ((!startAlike || left.start().chain() != right.start().chain())
                && (left.isSavedState() || left.start().tick() == right.start().tick())) {
            return atStart();
        }
        int start = Math.max(left.start().tick(), right.start().tick());
        if (start > Math.min(left.summary().ticks(), right.summary().ticks())) {
            throw Failure.usage(left.file() + " and " + right.file() + " have no tick in common; "
                    + "choose two replays of the same part of a match.");
        }
        try (var walk = new RowWalk(
                left.header(),
                left.replay().rows(),
                right.header(),
                right.replay().rows())) {
            return switch (startAlike ? walk.walkFromAgreed(start) : walk.walkAfter(start)) {
                case INPUT -> inInput(walk);
                case TRACE -> inTraces(walk);
                case CHECKSUM -> inChecksums(walk);
                case END -> atEnd(walk);
            };
        }
    }

    private Finding inEqualSavedStates() {
        var finding = new Finding(Finding.Kind.SAME, left.start().tick());
        finding.isExact = true;
        finding.isOfOneTick = true;
        if (left.start().chain() != right.start().chain()) {
            finding.notes.add("Their running hashes show that the two runs differed earlier; compare the replays.");
        }
        return finding;
    }

    private Finding atStart() throws ReplayException {
        int tick = Math.max(left.start().tick(), right.start().tick());
        Finding finding = inState(tick, null, tick == 0);
        showKeyframes(finding, left.start(), right.start());
        findGame(finding);
        if (finding.differences.isEmpty()) {
            finding.notes.add(ALIKE_AGAIN);
        }
        adviceOn(finding).onStarts();
        return finding;
    }

    private Finding inInput(RowWalk walk) {
        var finding = new Finding(Finding.Kind.INPUT, walk.tick());
        finding.isExact = true;
        finding.lastAgreedTick = walk.lastAgreedTick();
        OptionalInt pilot = walk.differingPilot();
        finding.subject = pilot.isPresent() ? "the input of seat " + pilot.getAsInt() : "the row";
        finding.index = pilot.isPresent() ? pilot.getAsInt() : null;
        finding.setValues(
                new InputLog(left.header(), 0).describe(walk.left.row(), pilot),
                new InputLog(right.header(), 0).describe(walk.right.row(), pilot));
        finding.notes.add(
                walk.agreedOnRowBefore()
                        ? "The two runs were played differently, so a later difference in state is no desync."
                        : "The states were not compared just before this row, so they may have parted first, and a bot or "
                                + "a player reacted to that. To tell, record both runs again with --trace.");
        return finding;
    }

    private Finding inTraces(RowWalk walk) throws ReplayException {
        Finding finding = inState(walk.tick(), walk.lastAgreedTick(), walk.agreedOnRowBefore());
        List<ColumnName> names = left.header().schema().columnNames();
        List<ColumnName> columns =
                walk.differingColumns().stream().map(names::get).toList();
        finding.setColumn(columns.get(0));
        if (finding.isExact && walk.step() == Trace.BEFORE_ROW) {
            finding.system = Inquiry.BETWEEN_ROWS;
            finding.cause = Cause.OUTSIDE_WRITE;
            finding.notes.add("The value changed before this tick began, by a write from outside the tick.");
        } else if (finding.isExact) {
            finding.system = left.header().stepNames().get(walk.step());
            if (walk.step() == left.header().stepNames().size() - 1) {
                finding.notes.add("The value changed after the last system, so no system changed it.");
            }
        }
        if (columns.size() > 1) {
            finding.notes.add("These columns differ there: "
                    + columns.stream().map(ColumnName::toString).collect(Collectors.joining(", ")) + ".");
        }
        replayHere(finding, walk, LocalRun::explainTraces);
        return withLaterEvidence(finding);
    }

    private Finding inChecksums(RowWalk walk) throws ReplayException {
        Finding finding = inState(walk.tick(), walk.lastAgreedTick(), walk.agreedOnRowBefore());
        if (walk.left.row().checksum() == walk.right.row().checksum()) {
            finding.notes.add(ALIKE_AGAIN);
        }
        for (Keyframe.Type type : List.of(Keyframe.Type.PERIODIC, Keyframe.Type.FINAL)) {
            Optional<Keyframe> one = keyframeOfRow(left, type, walk.left.row());
            Optional<Keyframe> other = keyframeOfRow(right, type, walk.right.row());
            if (one.isPresent() && other.isPresent()) {
                showKeyframes(finding, one.get(), other.get());
            }
        }
        replayHere(finding, walk, run -> run.explainChecksums(leftState, rightState));
        return withLaterEvidence(finding);
    }

    private Finding atEnd(RowWalk walk) throws ReplayException {
        Optional<Keyframe> one = left.keyframe(Keyframe.Type.FINAL, walk.tick());
        Optional<Keyframe> other = right.keyframe(Keyframe.Type.FINAL, walk.tick());
        boolean haveEnds = walk.endedTogether() && one.isPresent() && other.isPresent();
        if (haveEnds
                && (one.get().checksum() != other.get().checksum()
                        || one.get().chain() != other.get().chain())) {
            Finding finding = inState(walk.tick(), walk.lastAgreedTick(), false);
            showKeyframes(finding, one.get(), other.get());
            return withLaterEvidence(finding);
        }
        var finding = new Finding(Finding.Kind.SAME, walk.tick());
        finding.isExact = haveEnds || walk.agreedOnRowBefore();
        finding.lastAgreedTick = haveEnds ? Integer.valueOf(walk.tick()) : walk.lastAgreedTick();
        if (!finding.isExact) {
            finding.notes.add("The last rows have no checksum in both replays, so only their input was compared.");
        }
        if (left.summary().ticks() != right.summary().ticks()) {
            OpenReplay longer = left.summary().ticks() > right.summary().ticks() ? left : right;
            finding.notes.add(
                    longer.name() + " goes on alone to tick " + longer.summary().ticks() + ".");
        }
        return finding;
    }

    private void replayHere(Finding finding, RowWalk walk, Consumer<LocalRun> explain) throws ReplayException {
        findGame(finding);
        if (game.isPresent() && finding.lastAgreedTick != null) {
            var run = new LocalRun(game.get(), finding, walk);
            run.reachRow(left, finding.lastAgreedTick);
            LocalGame.attempt("Running the row again", finding, () -> explain.accept(run));
            if (finding.table != null && leftState.isEmpty()) {
                leftState = run.stateIfAgreeing(Finding.Agreement.LEFT);
                rightState = run.stateIfAgreeing(Finding.Agreement.RIGHT);
            }
        }
    }

    private void findGame(Finding finding) throws ReplayException {
        if (game.isEmpty()) {
            Setup setup = left.replay().setup();
            List<Build> builds = List.of(left.header().build(), right.header().build());
            game = workbench.gameFor(List.of(left.header(), right.header()), builds, () -> setup, finding);
        }
    }

    /** Falls back on the next states that both replays store, and says how to learn more. */
    private Finding withLaterEvidence(Finding finding) throws ReplayException {
        Optional<Keyframe> next = left.summary().keyframes().stream()
                .filter(one -> one.tick() >= finding.tick && twinOf(one).isPresent())
                .findFirst();
        if (finding.table == null && next.isPresent()) {
            leftState = Optional.of(left.replay().state(next.get()));
            rightState = Optional.of(right.replay().state(twinOf(next.get()).orElseThrow()));
            finding.differences = Finding.differencesBetween(leftState.get(), rightState.get());
            finding.differencesTick = next.get().tick();
        }
        if (!finding.isExact && !finding.differences.isEmpty()) {
            finding.notes.add("What differs at tick " + finding.differencesTick + " may be only an effect.");
        }
        adviceOn(finding).onReplays();
        return finding;
    }

    private Advice adviceOn(Finding finding) {
        return new Advice(
                finding,
                left,
                right,
                replay -> game.filter(
                                local -> local.hasBytecodeOf(replay.header().build()))
                        .flatMap(local -> gameJar));
    }

    private Optional<Keyframe> twinOf(Keyframe one) {
        return right.keyframe(one.type(), one.tick());
    }

    private void showKeyframes(Finding finding, Keyframe one, Keyframe other) throws ReplayException {
        leftState = Optional.of(left.replay().state(one));
        rightState = Optional.of(right.replay().state(other));
        finding.setDifferences(Finding.differencesBetween(leftState.get(), rightState.get()));
    }

    private static Optional<Keyframe> keyframeOfRow(OpenReplay replay, Keyframe.Type type, Row row) {
        return replay.keyframe(type, row.tick()).filter(keyframe -> keyframe.chain() == row.chain());
    }

    private static Finding inState(int tick, @Nullable Integer lastAgreedTick, boolean isExact) {
        var finding = new Finding(Finding.Kind.STATE, tick);
        finding.lastAgreedTick = lastAgreedTick;
        finding.isExact = isExact;
        return finding;
    }
}
