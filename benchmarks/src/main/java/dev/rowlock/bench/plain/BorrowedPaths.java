package dev.rowlock.bench.plain;

import static dev.rowlock.bench.plain.Tuning.ENEMY_SPEED;
import static dev.rowlock.bench.plain.Tuning.STEP;

import dev.rowlock.bench.workload.Workload;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.FlowField;
import dev.rowlock.sim.state.State;

/** Rowlock's lazy, bit-parallel flow field, lent to a peer. */
final class BorrowedPaths implements Paths {
    private final FlowField field;

    BorrowedPaths() {
        var state = new State(Workload.SEED);
        field = new FlowField(state, "goals", Workload.declareMap(state), Workload.PLAYERS);
    }

    @Override
    public void rebuild(float[] goalX, float[] goalY) {
        field.clearGoals();
        for (int goal = 0; goal < goalX.length; goal++) {
            field.addGoal(Fixed.of((int) goalX[goal]), Fixed.of((int) goalY[goal]));
        }
        field.update();
    }

    @Override
    public void stride(float x, float y, Vector out) {
        int tileX = Fixed.of((int) x);
        int tileY = Fixed.of((int) y);
        float scale = STEP * ENEMY_SPEED;
        out.set(field.directionX(tileX, tileY) * scale, field.directionY(tileX, tileY) * scale);
    }
}
