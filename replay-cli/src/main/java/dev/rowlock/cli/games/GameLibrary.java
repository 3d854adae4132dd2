package dev.rowlock.cli.games;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import java.net.MalformedURLException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The games that a command can run: any in {@code --game-jar}, and those bundled. */
public final class GameLibrary {
    private static final String DEFAULT_GAME = "dungeon";

    @Option(
            names = "--game-jar",
            paramLabel = "PATH",
            description = "A jar or class folder with a game. It overrides a bundled game with the same id.")
    private @Nullable Path jar;

    /** The bundled games alone, until the option is given. */
    public GameLibrary() {}

    /** The jar or class folder that was given, for a command that is printed to repeat. */
    public Optional<Path> jar() {
        return Optional.ofNullable(jar);
    }

    /** Loads every game. Of two with one id, the first is the one to use. */
    public List<Game<?>> load() {
        List<Game<?>> games = new ArrayList<>(jar == null ? List.of() : gamesIn(jar));
        games.addAll(gamesOf(GameLibrary.class.getClassLoader()));
        return games;
    }

    /** Loads the game that a replay was recorded from. */
    public Game<?> recordedIn(Path file) throws ReplayException {
        try (Replay replay = Replay.open(file)) {
            String id = replay.header().rules().gameId();
            return load().stream()
                    .filter(game -> game.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new Failure(
                            ExitCode.OTHER_RULES,
                            file + " is a replay of " + id + ", which is not here; add that game with --game-jar."));
        }
    }

    /** Loads the game with an id. With none, that is the jar's first game, or else the default. */
    public Game<?> load(@Nullable String id) {
        List<Game<?>> games = load();
        String fallback = jar == null ? DEFAULT_GAME : games.get(0).id();
        String wanted = id == null ? fallback : id;
        for (Game<?> game : games) {
            if (game.id().equals(wanted)) {
                return game;
            }
        }
        String ids = games.stream().map(Game::id).distinct().sorted().collect(Collectors.joining(", "));
        throw Failure.usage(
                "There is no game '" + wanted + "'; choose one of [" + ids + "], or add it with --game-jar.");
    }

    private static List<Game<?>> gamesIn(Path jar) {
        if (!Files.isReadable(jar)) {
            throw new Failure(ExitCode.FILE, "Cannot read the game jar " + jar + "; check its name and permissions.");
        }
        try {
            List<Game<?>> games = gamesOf(LibraryOnlyLoader.loaderFor(jar));
            if (games.isEmpty()) {
                throw new Failure(
                        ExitCode.FILE,
                        jar + " holds no game; it must be a jar that names one in META-INF/services/"
                                + Game.class.getName() + ".");
            }
            return games;
        } catch (MalformedURLException | ServiceConfigurationError | LinkageError e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot load the game in " + jar + " (" + e.getMessage()
                            + "); build it for this Java and this Rowlock, with all its classes in the jar.",
                    e);
        }
    }

    private static List<Game<?>> gamesOf(ClassLoader loader) {
        List<Game<?>> games = new ArrayList<>();
        ServiceLoader.load(Game.class, loader).forEach(games::add);
        return games;
    }
}
