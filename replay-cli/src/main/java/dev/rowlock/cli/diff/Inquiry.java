package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.cli.rerun.Write;
import dev.rowlock.net.Bytes;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs the row that differed again, to tell the cause from its effects and to name the statement. */
final class Inquiry {
    /** The step that a change between two rows is put down to. */
    static final String BETWEEN_ROWS = "(between rows)";

    private static final int MAX_HYPOTHESES = 8;
    private static final String ELSEWHERE =
            "hidden state (a static or an undeclared field), the platform, " + "or a write from outside the tick";
    private static final String UNPROVEN_ORDER =
            "No value is shown to be the cause, so the first may be an effect of another.";

    private final LocalGame game;
    private final Finding finding;
    private final Predicate<Place> differs;
    private final Rerun rerun;

    /** Runs the row once. The predicate picks out the places that differ after it, or that may. */
    Inquiry(LocalGame game, Finding finding, Bytes before, Bytes row, Predicate<Place> differs) {
        this.game = game;
        this.finding = finding;
        this.differs = differs;
        rerun = new Rerun(game, before, row, differs);
    }

    /** Of this machine's state after the row. */
    long checksum() {
        return game.snapshotOf(rerun.first.state()).checksum();
    }

    /** Puts the finding's differences in order, the cause first, helped by any states after the row. */
    void orderDifferences(Optional<Snapshot> left, Optional<Snapshot> right) {
        var lastWrites = lastWrites(write -> true, Write::place);
        var ordered = new LinkedHashSet<Place>();
        List<Place> places = finding.differences.stream().map(Finding::placeOf).toList();
        Optional<Write> culprit = findCulprit();
        culprit.map(Write::place).filter(differs).ifPresent(ordered::add);
        if (culprit.isEmpty() && places.size() > 1) {
            places.stream()
                    .filter(place -> !lastWrites.containsKey(place))
                    .limit(MAX_HYPOTHESES)
                    .filter(place -> explainsTheRest(place, left, right))
                    .findFirst()
                    .ifPresentOrElse(ordered::add, () -> finding.notes.add(UNPROVEN_ORDER));
        }
        ordered.addAll(lastWrites.keySet());
        ordered.addAll(places);
        Map<Place, Difference> byPlace =
                finding.differences.stream().collect(Collectors.toMap(Finding::placeOf, Function.identity()));
        finding.setDifferences(ordered.stream().map(byPlace::get).toList());
        if (culprit.isEmpty()) {
            explainInnocent(
                    Optional.ofNullable(lastWrites.get(ordered.iterator().next())));
        }
    }

    /** With traces at hand, which name the step: picks the column that it wrote first, and the statement. */
    void explainStep(String step) {
        if (step.equals(BETWEEN_ROWS)) {
            findReaderThatWrites().ifPresent(this::pointAt);
            finding.system = step;
            return;
        }
        Optional<Write> write = findUnstableWrite();
        if (write.isEmpty()) {
            var lastWrites = lastWrites(any -> any.step().equals(step), Inquiry::columnOf);
            write = lastWrites.values().stream().findFirst();
            explainInnocent(write);
        }
        write.ifPresent(this::pointAt);
        finding.system = step;
    }

    private void pointAt(Write write) {
        if (differs.test(write.place())) {
            finding.setColumn(columnOf(write));
        }
    }

    private Optional<Write> findCulprit() {
        return findUnstableWrite().or(this::findReaderThatWrites);
    }

    private Optional<Write> findUnstableWrite() {
        Optional<Write> inAny = rerun.unstableInNewSimulations();
        inAny.ifPresent(write -> blame(
                write,
                Cause.UNSTABLE_STATEMENT,
                "Run again here from the same state and input, the statement did not always write the same to "
                        + write.place() + ". It depends on hidden state: look for a clock, hash order or a "
                        + "static field."));
        if (inAny.isPresent()) {
            return inAny;
        }
        Optional<Write> inOne = rerun.unstableInOneSimulation();
        inOne.ifPresent(write -> blame(
                write,
                Cause.UNDECLARED_FIELD,
                "The statement wrote another value to " + write.place() + " once its simulation had run before. "
                        + "It depends on hidden state: look for a field that outlives a tick and is not declared."));
        return inOne;
    }

    private Optional<Write> findReaderThatWrites() {
        var writes = new ArrayList<Write>();
        LocalGame.attempt(
                "Running the presenter and the bots", finding, () -> writes.addAll(rerun.writesBetweenRows()));
        Optional<Write> culprit = writes.stream()
                .filter(write -> differs.test(write.place()))
                .findFirst()
                .or(() -> writes.stream().findFirst().filter(write -> rerun.isSwayedByAFrame()));
        if (culprit.isPresent()) {
            String sentence = "This is a write from outside the tick: the " + describeReader(culprit.get())
                    + ", which it may only read.";
            blame(culprit.get(), Cause.OUTSIDE_WRITE, sentence);
        } else if (!writes.isEmpty()) {
            finding.notes.add("Also, the " + describeReader(writes.get(0)) + ", which will cause a desync.");
        }
        return culprit;
    }

    private boolean explainsTheRest(Place place, Optional<Snapshot> left, Optional<Snapshot> right) {
        Optional<Snapshot> other = finding.agreesWith == Finding.Agreement.LEFT ? right : left;
        boolean explains = finding.agreesWith != Finding.Agreement.NEITHER
                && other.filter(state -> rerun.isExplainedBy(place, state)).isPresent();
        if (explains) {
            finding.notes.add("With " + place + " alone changed before the row, every other difference follows.");
        }
        return explains;
    }

    private void blame(Write write, Cause cause, String why) {
        finding.setWrite(write, cause, game.isRecordedBuild());
        finding.notes.add(why);
        explainMissingLine(write);
    }

    /** Says what is left to say when no statement is shown to be at fault. */
    private void explainInnocent(Optional<Write> lastWrite) {
        String others =
                finding.agreesWith == Finding.Agreement.NEITHER ? "Both sides' values" : "The other side's value";
        String origins = game.wereBuildsAlike() ? ELSEWHERE : "the difference between the two builds, " + ELSEWHERE;
        if (lastWrite.isPresent()) {
            finding.setWrite(lastWrite.get(), Cause.NOT_REPRODUCED, game.isRecordedBuild());
            finding.notes.add(
                    "The last write gave the same value in every run here, so it is not shown to be at fault. " + others
                            + " came from " + origins + ".");
            explainMissingLine(lastWrite.get());
        } else {
            finding.cause = Cause.NOT_WRITTEN;
            finding.notes.add("No statement wrote this value at that point when the row was run again here. " + others
                    + " came from " + origins + ".");
        }
    }

    private void explainMissingLine(Write write) {
        if (write.source().isEmpty()) {
            finding.notes.add("Rowlock made that write, and none of the game's code.");
        } else if (!game.isRecordedBuild()) {
            finding.notes.add("No line is named, as this machine's bytecode is not the recorded one; "
                    + "give the recorded build with --game-jar.");
        }
    }

    /** Each key's last write in the first run, in the order of those writes. */
    private <K> Map<K, Write> lastWrites(Predicate<Write> counts, Function<Write, K> key) {
        var last = new LinkedHashMap<K, Write>();
        rerun.first.writes().stream().filter(counts).forEach(write -> {
            last.remove(key.apply(write));
            last.put(key.apply(write), write);
        });
        return last;
    }

    private static ColumnName columnOf(Write write) {
        return new ColumnName(write.place().table(), write.place().column());
    }

    private static String describeReader(Write write) {
        return "game's " + write.step().replaceAll("[()]", "") + " writes to " + write.place();
    }
}
