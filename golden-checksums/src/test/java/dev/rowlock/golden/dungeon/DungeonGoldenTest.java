package dev.rowlock.golden.dungeon;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.Set;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

// An update records the runs before it takes their census.
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DungeonGoldenTest {
    /** These only fill scratch space for a later system in the same tick. */
    private static final Set<String> STATELESS_SYSTEMS = Set.of("enemyGrid", "championThirst");

    /** The rules never let it die. */
    private static final Set<String> UNREACHABLE = Set.of("enemy dummy");

    @Order(1)
    @ParameterizedTest
    @EnumSource
    void thisBuildReproducesTheRun(Tour tour) {
        tour.run().check(tour.script);
    }

    @Test
    @Tag("slow")
    void betweenThemTheRunsReachEverySystemCommandEventAndKindOfThing() {
        var census = new Census();
        var idleSystems = new IdleSystems(STATELESS_SYSTEMS);
        for (Tour tour : Tour.values()) {
            tour.run().play(new RowObserver() {
                @Override
                public void onStart(Simulation<?> simulation) {
                    census.onStart(simulation);
                    idleSystems.onStart(simulation);
                }

                @Override
                public void onRow(Simulation<?> simulation, Row row) {
                    census.onRow(simulation, row);
                }
            });
        }
        assertAll(
                () -> assertEquals(UNREACHABLE, census.missing(), "No run reaches these; have a tour wait for them"),
                () -> assertEquals(Set.of(), idleSystems.names(), "These systems change nothing in any run"));
    }
}
