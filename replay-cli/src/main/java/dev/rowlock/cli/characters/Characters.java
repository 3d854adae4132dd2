package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.profile.Profile;
import dev.rowlock.sim.profile.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The characters of this machine's players in one match. Give it to the match as an observer, and {@link #attend}
 * to it after each poll. Where the game or its mode has no characters, it touches no file and starts no thread.
 */
public final class Characters implements RowObserver, AutoCloseable {
    private final CharacterFolder folder;
    private final Cast cast;
    private final Consumer<String> notices;
    private final List<Keeper> keepers = new ArrayList<>();
    private @Nullable Match<?> match;
    private @Nullable Object world;
    private @Nullable Store store;
    private @Nullable Failure failure;

    /** The notices are sentences for the players, and come on the game thread. */
    public Characters(Path dataFolder, String gameId, Cast cast, Consumer<String> notices) {
        folder = new CharacterFolder(dataFolder, gameId);
        this.cast = cast;
        this.notices = sentence -> notices.accept(PlainText.of(sentence));
    }

    /** For a match in which only bots fly, and no character is asked for. */
    public static Characters none() {
        return new Characters(Path.of(""), "", new Cast(List.of(), "", false, true), sentence -> {});
    }

    /**
     * Finds out before a match is opened whether a character can be asked for.
     *
     * @throws Failure if no character can have the name, or the one that has it is damaged, retired or being played
     */
    public static void requirePlayable(Path dataFolder, String gameId, String name) {
        var folder = new CharacterFolder(dataFolder, gameId);
        try {
            Optional<CharacterFolder.Listing> existing = folder.find(name);
            if (existing.isPresent()) {
                folder.claim(existing.get()).close();
            } else {
                Names.require(name);
            }
        } catch (IOException e) {
            throw Scribe.explain(folder.path, e);
        }
    }

    /** Brings characters in, and passes on what the disk has answered. In steady play it allocates nothing. */
    public void attend(Match<?> polled) {
        match = polled;
        if (store != null) {
            store.scribe.deliver();
        }
        if (polled.phase() != Match.Phase.PLAYING) {
            return;
        }
        Simulation<?> simulation = polled.simulation();
        follow(polled, simulation);
        for (int i = 0; i < keepers.size(); i++) {
            if (simulation.roster().isPresent(keepers.get(i).seat())) {
                keepers.get(i).attend(simulation.tick());
            }
        }
    }

    /** A local player's characters, counting players from 0; null while the match has none. */
    public @Nullable Shelf shelf(int player) {
        return player < keepers.size() ? keepers.get(player) : null;
    }

    /**
     * Why the character asked for could not be played, where nobody was there to choose another; or, once closed, why
     * the last save of one failed.
     */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        if (row.hasChecksum() && simulation.agreesWith(row)) {
            save();
        }
    }

    /** Waits until all is written. Close the match first. A host's state is the reference, so it saves once more. */
    @Override
    public void close() {
        if (store != null && match != null) {
            if (match.isHost() && match.ending().orElseThrow().reason() != Ending.Reason.CRASHED) {
                save();
            }
            store.close();
            failure = store.unsaved.values().stream().findFirst().orElse(failure);
            store = null;
        }
    }

    private void save() {
        if (store != null && match != null) {
            follow(match, match.simulation());
            for (int i = 0; i < keepers.size(); i++) {
                keepers.get(i).save(match.simulation().tick());
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A content patch makes a new world, and worlds may be records.
    private <W> void follow(Match<?> polled, Simulation<W> simulation) {
        if (world == simulation.world()) {
            return;
        }
        Optional<Profile> profile = simulation.game().profile(simulation.world());
        if (world != null) {
            profile.ifPresent(next -> keepers.forEach(keeper -> keeper.follow(next)));
        } else if (profile.isPresent()) {
            begin(polled, profile.get());
        } else if (!cast.character().isEmpty()) {
            notices.accept("This match has no lasting characters, so " + cast.character() + " is not in it.");
        }
        world = simulation.world();
    }

    private void begin(Match<?> polled, Profile profile) {
        var opened = new Store(folder, notices);
        store = opened;
        int tickRate = polled.simulation().game().tickRate();
        for (int i = 0; i < cast.names().size(); i++) {
            var player = new Keeper.Player(cast.names().get(i), i == 0 ? cast.character() : "", cast.arePeople());
            keepers.add(new Keeper(opened, polled.localPilots().get(i), player, profile, tickRate, this::refused));
        }
    }

    // With no frontend there is no menu, and a match played as nobody would not be the one asked for.
    private void refused(Failure refusal) {
        if (cast.isShown() || match == null) {
            notices.accept(refusal.sentence());
        } else {
            failure = refusal;
            match.quit();
        }
    }

    /**
     * Who plays on this machine.
     *
     * @param names the local pilots', which may be blank
     * @param character the name of the character that the first of them asked for, or empty
     * @param isShown whether there is a frontend
     * @param isBot whether the game's bot was asked to fly
     */
    public record Cast(List<String> names, String character, boolean isShown, boolean isBot) {
        private boolean arePeople() {
            return isShown && !isBot;
        }
    }
}
