package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.cli.rerun.Stage;
import dev.rowlock.cli.rerun.Take;
import dev.rowlock.cli.rerun.Write;
import dev.rowlock.net.Bytes;
import dev.rowlock.sim.state.Cell;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Experiments on one row: it is run several times from the state before it, with some places watched. */
final class Rerun {
    /** A statement that picks between two values at random goes unseen once in 2^8 findings. */
    private static final int REPEATS = 4;

    private final LocalGame game;
    private final Bytes before;
    private final Bytes row;
    private final Predicate<Place> watched;
    private final Stage firstStage;

    /** What a simulation that had run nothing else did. */
    final Take first;

    Rerun(LocalGame game, Bytes before, Bytes row, Predicate<Place> watched) {
        this.game = game;
        this.before = before;
        this.row = row;
        this.watched = watched;
        firstStage = game.newStage();
        first = play(firstStage, before);
    }

    /** The first write that another new simulation makes otherwise. */
    Optional<Write> unstableInNewSimulations() {
        return firstUnstableWrite(game::newStage);
    }

    /** The first write that the same simulation makes otherwise, once it is put back to the same state. */
    Optional<Write> unstableInOneSimulation() {
        return firstUnstableWrite(() -> firstStage);
    }

    /** Every write that the presenter and the bots make, before the row and after it. They should make none. */
    List<Write> writesBetweenRows() {
        Stage stage = game.newStage();
        var writes = new ArrayList<>(stage.spectate(before).writes());
        play(stage, before);
        writes.addAll(stage.spectate().writes());
        return writes;
    }

    /** Whether a frame before the row changes what the row writes to the watched places. */
    boolean isSwayedByAFrame() {
        Bytes afterFrame = game.newStage().spectate(before).state();
        return !play(game.newStage(), afterFrame).writes().equals(first.writes());
    }

    /** Whether the row ends in a side's state, if that side's value is put into one place beforehand. */
    boolean isExplainedBy(Place place, Snapshot side) {
        var name = new ColumnName(place.table(), place.column());
        Snapshot changed = game.snapshotOf(before);
        // With one of the library's own columns changed alone, a state is not valid.
        if (place.column().startsWith("$") || !changed.cell(name, place.index()).exists()) {
            return false;
        }
        Cell from = side.cell(name, place.index());
        int start = place.index() * from.width();
        Object to = changed.cell(name, place.index()).array().orElseThrow();
        System.arraycopy(from.array().orElseThrow(), start, to, start, from.width());
        Bytes after = play(game.newStage(), LocalGame.stored(changed)).state();
        return game.snapshotOf(after).checksum() == side.checksum();
    }

    private Take play(Stage stage, Bytes state) {
        return stage.play(state, row, watched);
    }

    private Optional<Write> firstUnstableWrite(Supplier<Stage> stages) {
        return Stream.generate(() -> play(stages.get(), before))
                .limit(REPEATS)
                .flatMap(again -> parting(first.writes(), again.writes()).stream())
                .min(Comparator.comparingInt(Parting::position))
                .map(Parting::write);
    }

    // Where one run makes a write that the other skips, that is the longer list's.
    private static Optional<Parting> parting(List<Write> one, List<Write> other) {
        List<Write> longer = one.size() >= other.size() ? one : other;
        int common = Math.min(one.size(), other.size());
        return IntStream.range(0, longer.size())
                .filter(i -> i >= common || !one.get(i).equals(other.get(i)))
                .mapToObj(i -> new Parting(i, longer.get(i)))
                .findFirst();
    }

    private record Parting(int position, Write write) {}
}
