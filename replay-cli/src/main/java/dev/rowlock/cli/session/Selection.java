package dev.rowlock.cli.session;

import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An entity that someone clicked on. It is known by its id in a batch, since rows move within a dense table.
 *
 * @param batch where it is drawn
 * @param id its id there
 */
record Selection(Batch<?> batch, int id) {
    private static final int NOT_DRAWN = -1;
    private static final float RING_GAP_TILES = 0.5f;
    private static final float RING_THICKNESS_TILES = 0.08f;

    /** The entity drawn nearest to a point, if any is near. */
    static Optional<Selection> at(Scene scene, float x, float y) {
        Optional<Subject> subject = scene.subjectAt(x, y);
        if (subject.isPresent()) {
            for (Batch<?> batch : Stream.<Batch<?>>concat(scene.models().stream(), scene.glows().stream())
                    .toList()) {
                for (int i = 0; i < batch.size(); i++) {
                    if (batch.subject(i).equals(subject)) {
                        return Optional.of(new Selection(batch, batch.id(i)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    void ringIn(Scene scene) {
        int at = index();
        if (at != NOT_DRAWN) {
            float radius = batch.radius(at) + RING_GAP_TILES;
            scene.ring(batch.x(at), batch.y(at), radius, RING_THICKNESS_TILES, Colors.WHITE, 1);
        }
    }

    /** Its table and row, then each of its columns; nothing at a tick when it does not exist. */
    List<Figure> fieldsIn(State state) {
        int at = index();
        return at == NOT_DRAWN
                ? List.of()
                : batch.subject(at).map(subject -> fields(subject, state)).orElse(List.of());
    }

    private int index() {
        for (int i = 0; i < batch.size(); i++) {
            if (batch.id(i) == id) {
                return i;
            }
        }
        return NOT_DRAWN;
    }

    private static List<Figure> fields(Subject subject, State state) {
        var figures = new ArrayList<>(List.of(new Figure(subject.table(), "row " + subject.row())));
        state.schema().tables().stream()
                .filter(table -> table.name().equals(subject.table()))
                .flatMap(table -> table.columns().stream())
                .map(column -> new Figure(
                        column.name(),
                        state.cell(new ColumnName(subject.table(), column.name()), subject.row())
                                .value()))
                .forEach(figures::add);
        return figures;
    }
}
