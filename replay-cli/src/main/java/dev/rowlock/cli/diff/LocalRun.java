package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.net.replay.Keyframe;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.net.replay.Trace;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.LoneChange;
import dev.rowlock.sim.state.Snapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a replay on this machine up to the row on which a walk stopped, and sets the result beside both sides'. */
final class LocalRun {
    private final LocalGame game;
    private final Simulation<?> simulation;
    private final Finding finding;
    private final RowWalk walk;

    /** Null unless this machine kept in step with the replay all the way to the row. */
    private @Nullable Snapshot before;

    private @Nullable Snapshot compared;

    LocalRun(LocalGame game, Finding finding, RowWalk walk) {
        this.game = game;
        this.finding = finding;
        this.walk = walk;
        simulation = game.simulation();
    }

    void reachRow(OpenReplay left, int lastAgreedTick) throws ReplayException {
        Keyframe start = left.keyframeBefore(lastAgreedTick);
        simulation.restore(left.replay().state(start));
        try (RowCursor rows = left.replay().rowsAfter(start)) {
            while (rows.next() && rows.row().sequence() != walk.left.row().sequence()) {
                Row row = rows.row();
                boolean ran = LocalGame.attempt("Running tick " + row.tick(), finding, () -> simulation.apply(row));
                if (!ran || (row.tick() <= lastAgreedTick && !simulation.agreesWith(row))) {
                    finding.agreesWith = Finding.Agreement.NEITHER;
                    finding.notes.add("This machine parts from both runs before that, by tick " + row.tick() + ".");
                    return;
                }
            }
        }
        before = simulation.state().snapshot();
    }

    /** This machine's state where the sides were compared, if it is the given side's too. */
    Optional<Snapshot> stateIfAgreeing(Finding.Agreement side) {
        return Optional.ofNullable(compared).filter(state -> finding.agreesWith == side);
    }

    void explainChecksums(Optional<Snapshot> leftState, Optional<Snapshot> rightState) {
        if (before == null) {
            return;
        }
        Row left = walk.left.row();
        Row right = walk.right.row();
        simulation.apply(left);
        compared = simulation.state().snapshot();
        finding.agreesWith = Finding.Agreement.of(simulation.agreesWith(left), simulation.agreesWith(right));
        if (finding.differences.isEmpty() && finding.agreesWith != Finding.Agreement.NEITHER) {
            long other = (agreesWithLeft() ? right : left).checksum();
            setInferred(LoneChange.toChecksum(compared, other).map(this::oriented).stream()
                    .toList());
        }
        if (finding.isExact && !finding.differences.isEmpty()) {
            Set<Place> places = finding.differingPlaces();
            inquire(before, places::contains).orderDifferences(leftState, rightState);
        }
    }

    void explainTraces() {
        if (before == null || !finding.isExact) {
            return;
        }
        Snapshot state = stateAtStep();
        compared = state;
        finding.agreesWith = Finding.Agreement.of(matches(state, walk.left), matches(state, walk.right));
        List<ColumnName> names = state.schema().columnNames();
        var suspects = new LinkedHashMap<ColumnName, Optional<Difference>>();
        walk.differingColumns().forEach(column -> suspects.put(names.get(column), infer(state, column)));
        inquire(before, place -> isSuspect(place, suspects)).explainStep(Objects.requireNonNull(finding.system));
        var chosen = new ColumnName(Objects.requireNonNull(finding.table), Objects.requireNonNull(finding.column));
        Optional<Difference> first = suspects.getOrDefault(chosen, Optional.empty());
        if (first.isPresent()) {
            setInferred(Stream.concat(Stream.of(first), suspects.values().stream())
                    .flatMap(Optional::stream)
                    .distinct()
                    .toList());
        }
    }

    private Snapshot stateAtStep() {
        Snapshot state = simulation.state().snapshot();
        simulation.observe(step -> {
            if (step == walk.step()) {
                simulation.state().saveTo(state);
            }
        });
        simulation.apply(walk.left.row());
        return state;
    }

    private boolean matches(Snapshot state, RowCursor side) {
        var unused = state.checksum();
        return IntStream.range(0, state.schema().columnNames().size())
                .allMatch(column ->
                        state.columnHash(column) == side.trace().orElseThrow().hash(walk.step(), column));
    }

    private Optional<Difference> infer(Snapshot state, int column) {
        if (finding.agreesWith == Finding.Agreement.NEITHER) {
            return Optional.empty();
        }
        Trace other = (agreesWithLeft() ? walk.right : walk.left).trace().orElseThrow();
        return LoneChange.toColumnHash(state, column, other.hash(walk.step(), column))
                .map(this::oriented);
    }

    private void setInferred(List<Difference> differences) {
        if (!differences.isEmpty()) {
            finding.setDifferences(differences);
            finding.notes.add("The " + (agreesWithLeft() ? "right" : "left") + " side's value is not stored: "
                    + "it is the one small change to this machine's state that gives that side's hash.");
        }
    }

    private Difference oriented(Difference ownFirst) {
        return agreesWithLeft()
                ? ownFirst
                : new Difference(
                        ownFirst.table(), ownFirst.index(), ownFirst.column(), ownFirst.right(), ownFirst.left());
    }

    private boolean agreesWithLeft() {
        return finding.agreesWith == Finding.Agreement.LEFT;
    }

    private Inquiry inquire(Snapshot start, Predicate<Place> differs) {
        return new Inquiry(game, finding, LocalGame.stored(start), LocalGame.stored(walk.left.row()), differs);
    }

    private static boolean isSuspect(Place place, Map<ColumnName, Optional<Difference>> suspects) {
        Optional<Difference> inferred = suspects.get(new ColumnName(place.table(), place.column()));
        return inferred != null
                && inferred.map(difference -> difference.index() == place.index())
                        .orElse(true);
    }
}
