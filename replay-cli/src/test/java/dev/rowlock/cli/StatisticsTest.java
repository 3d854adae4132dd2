package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StatisticsTest extends CommandTestBase {
    @Test
    void infoGivesEachPilotsCountsAsTheEventsHaveThem() {
        Path file = folder.resolve("a.replay");
        run("record --game dungeon --ticks 900 --pilots 2 --out", file).expect(0);
        long shots = run("events", file)
                .expect(0)
                .out()
                .lines()
                .filter(line -> line.contains(" shot source=1 "))
                .count();

        JsonNode counts = run("info --json", file).expect(0).json().at("/pilots/1/statistics");

        assertEquals(List.of("shots", "refusals", "hits", "damage", "kills"), List.copyOf(counts.propertyNames()));
        assertTrue(shots > 0);
        assertEquals(shots, counts.get("shots").longValue());
        assertTrue(run("info", file).out().contains("shots " + shots + ", refusals "));
    }

    @Test
    void aGameThatKeepsNoStatisticsHasNone() {
        Path file = record("a.replay", "--ticks 60");

        assertEquals(
                "{}",
                run("info --json", file)
                        .expect(0)
                        .json()
                        .at("/pilots/0/statistics")
                        .toString());
    }
}
