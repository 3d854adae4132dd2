package dev.rowlock.dungeon.look.versus;

import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.mode.Banners;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.versus.Round;
import dev.rowlock.dungeon.versus.Versus;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;

/** What a pilot most needs to know of the round: who won it, when they are back in it, or that it is starting. */
record Notices(World world, Versus versus, Standings standings) {
    /** The whole seconds until the next fight, or 0 if none is being waited for. */
    int secondsToFight() {
        int seconds = switch (versus.round.period()) {
            case COUNTDOWN -> versus.spec.countdownSeconds();
            case RESULTS -> versus.spec.resultsSeconds();
            case PRACTICE, FIGHT -> 0;
        };
        return Math.max(Words.secondsLeft(seconds * Ticks.PER_SECOND - versus.round.periodTicks.get()), 0);
    }

    void compose(View view) {
        Round round = versus.round;
        int pilot = view.pilot();
        int ticks = round.periodTicks.get();
        if (round.period() == Round.Period.RESULTS && ticks >= Banners.SURE_TICKS) {
            showWinner(view.panel(Panel.Anchor.CENTRE).boxed(), pilot);
        } else if (round.period() == Round.Period.COUNTDOWN) {
            Panel panel = view.panel(Panel.Anchor.TOP);
            panel.line(TextSize.LARGE).text().append("A rival is here");
            panel.line(TextSize.TITLE, Palette.GOLD).text().append(secondsToFight());
        } else if (world.pilots().isPresent(pilot) && !world.pilots().isAlive(pilot)) {
            showDown(view.panel(Panel.Anchor.CENTRE).boxed(), pilot);
        } else if (round.isFight() && ticks < Banners.SHOWN_TICKS) {
            Panel panel = view.panel(Panel.Anchor.TOP)
                    .faded(Math.min(3f * (Banners.SHOWN_TICKS - ticks) / Ticks.PER_SECOND, 1));
            panel.line(TextSize.TITLE, Palette.GOLD).text().append("Fight");
            panel.line(TextSize.NORMAL).text().append("First to ").append(versus.spec.fragsToWin());
        } else if (round.isFight() && round.ticksLeft.get() == 0) {
            view.panel(Panel.Anchor.TOP)
                    .line(TextSize.LARGE, Palette.DANGER)
                    .text()
                    .append("Whoever takes the lead wins");
        }
    }

    private void showWinner(Panel panel, int pilot) {
        int winner = versus.round.winner.get();
        StringBuilder title = panel.line(TextSize.TITLE, Colors.ofPilot(winner)).text();
        (winner == pilot
                        ? title.append("You win")
                        : world.roster().appendName(winner, title).append(" wins"))
                .append(" round ")
                .append(versus.round.number.get());
        standings.showInFull(panel);
        panel.line(TextSize.SMALL, Colors.MUTED)
                .text()
                .append("The next round starts in ")
                .append(secondsToFight());
    }

    private void showDown(Panel panel, int pilot) {
        int killer = versus.lives.attacker[pilot];
        StringBuilder title = panel.line(TextSize.LARGE, Palette.DANGER).text();
        if (killer == Pilots.NOBODY) {
            title.append("You are down");
        } else {
            world.roster().appendName(killer, title).append(" downed you");
        }
        if (versus.round.isFight()) {
            standings.showInFull(panel);
        }
        panel.line(TextSize.SMALL, Colors.MUTED)
                .text()
                .append("Back in ")
                .append(Words.secondsLeft(versus.lives.respawnTicks[pilot]));
    }
}
