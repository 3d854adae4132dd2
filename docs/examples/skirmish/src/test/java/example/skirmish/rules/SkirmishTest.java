package example.skirmish.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.golden.DeterminismKit;
import java.util.Set;

class SkirmishTest extends DeterminismKit<Battle> {
    SkirmishTest() {
        super(new Skirmish());
    }

    @Override
    protected Set<String> expectedEvents() {
        return Set.of("shot", "killed");
    }

    @Override
    protected void checkInvariants(Battle battle) {
        Units units = battle.units;
        for (int slot = 0; slot < units.extent(); slot++) {
            if (units.isLive(slot)) {
                assertTrue(units.hp[slot] > 0);
                assertTrue(units.x[slot] >= 0 && units.x[slot] <= Battle.WIDTH);
                assertTrue(units.y[slot] >= 0 && units.y[slot] <= Battle.HEIGHT);
                assertEquals(units.goalsX.size(slot), units.goalsY.size(slot));
            }
        }
    }
}
