package dev.rowlock.dungeon.look.mode;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.TextSize;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Remembers how each pilot did, since the rules forget that whenever a seat gets a new pilot. */
public final class Scoreboard {
    private final World world;
    private final List<Column> columns;

    /** Starts with every figure zero. */
    public Scoreboard(World world) {
        this.world = world;
        Tallies tallies = world.arsenal().tallies;
        columns = Stream.concat(
                        Stream.of(new Column("Level", pilot -> world.pilots().level[pilot])),
                        Arrays.stream(Count.values())
                                .map(count -> new Column(headingOf(count), pilot -> tallies.ofRun(pilot, count))))
                .toList();
    }

    /** Notes a pilot's figures as they stand. */
    public void note(int pilot) {
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            column.noted[pilot] = column.figure.applyAsLong(pilot);
        }
    }

    /** Takes over all that another has noted. */
    public void copy(Scoreboard other) {
        for (int i = 0; i < columns.size(); i++) {
            System.arraycopy(other.columns.get(i).noted, 0, columns.get(i).noted, 0, Pilots.SEATS);
        }
    }

    /** Adds a line for each pilot who is present, as last noted. */
    public void show(Panel panel) {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (world.pilots().isPresent(pilot)) {
                Line score = panel.line(TextSize.SMALL, Colors.ofPilot(pilot));
                world.roster().appendName(pilot, score.text());
                for (int i = 0; i < columns.size(); i++) {
                    Column column = columns.get(i);
                    score.detail()
                            .append("   ")
                            .append(column.heading)
                            .append(' ')
                            .append(column.noted[pilot]);
                }
            }
        }
    }

    /** The table for the end of a match, with a row for each seat that was ever taken. */
    public Results results(String title) {
        return new Results(
                title,
                columns.stream().map(column -> column.heading).toList(),
                IntStream.range(0, Pilots.SEATS)
                        .filter(pilot -> world.roster().isPresent(pilot)
                                || world.roster().isAway(pilot))
                        .mapToObj(this::score)
                        .toList());
    }

    private Results.Score score(int pilot) {
        List<String> values = columns.stream()
                .map(column -> Long.toString(column.noted[pilot]))
                .toList();
        return new Results.Score(pilot, world.roster().name(pilot), values);
    }

    private static String headingOf(Count count) {
        return count.name().charAt(0) + count.name().substring(1).toLowerCase(Locale.ROOT);
    }

    private static final class Column {
        final String heading;
        final IntToLongFunction figure;
        final long[] noted = new long[Pilots.SEATS];

        Column(String heading, IntToLongFunction figure) {
            this.heading = heading;
            this.figure = figure;
        }
    }
}
