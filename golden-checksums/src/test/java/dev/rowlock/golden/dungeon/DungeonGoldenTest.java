package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.golden.GoldenRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class DungeonGoldenTest {
    static final List<DungeonScenario> SCENARIOS = List.of(
            new DungeonScenario("dungeon-1-pilot", 1, 1),
            new DungeonScenario("dungeon-4-pilots", 4, 4),
            new DungeonScenario("dungeon-8-pilots", 8, 8));

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void thisBuildReproducesARunThatReachesEachPartOfTheGame(DungeonScenario scenario) {
        var run = new GoldenRun(DungeonScenario.GAME, Path.of("runs"), scenario.name());
        run.check(scenario::play);
        assertEquals(Set.of(), neverReachedIn(run, scenario.pilots()), "The run misses these; change its scenario");
    }

    private static Set<String> neverReachedIn(GoldenRun run, int pilots) {
        var unreached = new TreeSet<>(Set.of("kill", "levelUp", "pick", "bossArrived", "down", "runEnded"));
        if (pilots > 1) {
            unreached.addAll(Set.of("bossSlain", "leave"));
        }
        run.play((simulation, row) -> {
            for (int event = 0; event < simulation.events().size(); event++) {
                unreached.remove(simulation.events().type(event).name());
            }
            if (simulation.roster().isAway(pilots - 1)) {
                unreached.remove("leave");
            }
        });
        return unreached;
    }
}
