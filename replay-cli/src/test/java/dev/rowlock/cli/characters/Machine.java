package dev.rowlock.cli.characters;

import dev.rowlock.cli.LedgerGame;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.profile.Shelf;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** One copy of the game with people at it, polled as the command polls it. */
final class Machine implements AutoCloseable {
    final List<String> notices = new ArrayList<>();
    final Match<LedgerGame.World> match;
    final Characters characters;

    Machine(Path data, Characters.Cast cast, Function<MatchConfig, Match<LedgerGame.World>> open) {
        characters = new Characters(data, "ledger", cast, notices::add);
        match = open.apply(new MatchConfig()
                .localPilots(cast.names().toArray(String[]::new))
                .prediction(false)
                .observer(characters));
    }

    void poll(long nowNanos) {
        match.poll(nowNanos);
        characters.attend(match);
    }

    Shelf shelf() {
        return Objects.requireNonNull(characters.shelf(0));
    }

    String playing(int player) {
        Shelf shelf = characters.shelf(player);
        return shelf == null ? "" : shelf.playing();
    }

    Intent intent() {
        return match.localPilots().get(0).intent();
    }

    int coins() {
        return match.world().coins[match.localPilots().get(0).seat()];
    }

    boolean hasSaid(String words) {
        return notices.stream().anyMatch(notice -> notice.contains(words));
    }

    @Override
    public void close() {
        match.close();
        characters.close();
    }
}
