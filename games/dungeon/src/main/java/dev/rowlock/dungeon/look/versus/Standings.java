package dev.rowlock.dungeon.look.versus;

import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.versus.Round;
import dev.rowlock.dungeon.versus.Scores;
import dev.rowlock.dungeon.versus.Versus;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.TextSize;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scoreboard: brief in a corner, in full in the middle, and as the match's results. */
record Standings(World world, Versus versus) {
    private static final int BAR_EMS = 13;

    /** The round, its clock, and everyone's frags. */
    void showBrief(Panel panel, int viewer) {
        Round round = versus.round;
        Line heading = panel.line(TextSize.NORMAL);
        heading.text().append("Round ").append(round.number.get());
        if (round.ticksLeft.get() > 0) {
            Words.clock(heading.detail(), round.ticksLeft.get() + Ticks.PER_SECOND - 1);
        } else {
            heading.detail().append("overtime");
        }
        for (int place = 0; place < world.roster().presentCount(); place++) {
            int pilot = pilotAt(place);
            int frags = versus.scores.frags[pilot];
            int color = Colors.mix(Colors.ofPilot(pilot), 0, pilot == viewer ? 0.3f : 0.55f);
            float share = Math.max(0, Math.min((float) frags / versus.spec.fragsToWin(), 1));
            Line bar = panel.bar(TextSize.SMALL, color, share, BAR_EMS);
            world.roster().appendName(pilot, bar.text());
            bar.detail().append(frags).append(" / ").append(versus.spec.fragsToWin());
        }
    }

    void showInFull(Panel panel) {
        Scores scores = versus.scores;
        for (int place = 0; place < world.roster().presentCount(); place++) {
            int pilot = pilotAt(place);
            Line line = panel.line(TextSize.NORMAL, Colors.ofPilot(pilot));
            world.roster().appendName(pilot, line.text().append(place + 1).append(". "));
            line.detail()
                    .append("   Frags ")
                    .append(scores.frags[pilot])
                    .append("   Deaths ")
                    .append(scores.deaths[pilot])
                    .append("   Rounds won ")
                    .append(scores.roundsWon[pilot]);
        }
    }

    /** Everyone who took part, best first. */
    Results results() {
        Scores scores = versus.scores;
        Comparator<Integer> byMerit = Comparator.<Integer>comparingInt(pilot -> -scores.roundsWon[pilot])
                .thenComparingInt(pilot -> -scores.matchFrags[pilot]);
        int rounds = Arrays.stream(scores.roundsWon).sum();
        return new Results(
                "Arena: " + rounds + (rounds == 1 ? " round" : " rounds") + " decided",
                List.of("Rounds won", "Frags", "Deaths", "Best streak"),
                IntStream.range(0, Pilots.SEATS)
                        .filter(pilot -> world.roster().isPresent(pilot)
                                || world.roster().isAway(pilot))
                        .boxed()
                        .sorted(byMerit)
                        .map(this::score)
                        .toList());
    }

    private Results.Score score(int pilot) {
        Scores scores = versus.scores;
        return new Results.Score(
                pilot,
                world.roster().name(pilot),
                Stream.of(scores.roundsWon, scores.matchFrags, scores.matchDeaths, scores.bestStreak)
                        .map(column -> Integer.toString(column[pilot]))
                        .toList());
    }

    private int pilotAt(int place) {
        int pilot = 0;
        while (!world.pilots().isPresent(pilot) || versus.scores.placeOf(pilot) != place) {
            pilot++;
        }
        return pilot;
    }
}
