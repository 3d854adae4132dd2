package dev.rowlock.golden.lint;

import dev.rowlock.sim.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.objectweb.asm.Type;

/**
 * Reads the bytecode that a game's systems, commands, hooks and holds can reach, and the code that sets them up,
 * without running any of it. Bots and presenters are left alone, and {@code sim-core} is trusted.
 */
public final class Lint {
    private static final String CLASS_SUFFIX = ".class";
    private static final Comparator<Violation> BY_PLACE_AND_RULE = Comparator.comparing(Violation::file)
            .thenComparingInt(Violation::line)
            .thenComparing(Violation::rule);

    private Lint() {}

    /** Checks one game, with whatever it uses from its class path. */
    public static Report check(Game<?> game) {
        Class<?> type = game.getClass();
        var classes = new Classes(name -> type.getResourceAsStream("/" + name + CLASS_SUFFIX));
        return check(classes, List.of(Type.getInternalName(type)));
    }

    /**
     * Checks every class in a jar or class folder that implements {@link Game}.
     *
     * @throws IOException if the path is neither, or it or a class in it cannot be read
     */
    public static Report check(Path jarOrFolder) throws IOException {
        if (Files.isDirectory(jarOrFolder)) {
            return checkFolder(jarOrFolder.toRealPath());
        }
        try (FileSystem jar = FileSystems.newFileSystem(jarOrFolder)) {
            return checkFolder(jar.getPath("/"));
        } catch (ProviderNotFoundException e) {
            throw new ZipException("it is not a jar");
        }
    }

    private static Report checkFolder(Path root) throws IOException {
        var classes = new Classes(name -> {
            Path file = root.resolve(name + CLASS_SUFFIX);
            return Files.exists(file) ? Files.newInputStream(file) : null;
        });
        try (Stream<Path> files = Files.walk(root)) {
            List<String> games = files.map(file -> root.relativize(file).toString())
                    .filter(file -> file.endsWith(CLASS_SUFFIX))
                    .map(file -> file.substring(0, file.length() - CLASS_SUFFIX.length()))
                    .map(name -> name.replace(root.getFileSystem().getSeparator(), "/"))
                    .filter(name -> classes.isConcrete(name) && classes.isSubtype(name, Reach.GAME))
                    .sorted()
                    .toList();
            return check(classes, games);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static Report check(Classes classes, List<String> games) {
        Set<Violation> violations = new TreeSet<>(BY_PLACE_AND_RULE);
        int tickMethods = 0;
        for (String game : games) {
            var worklist = new Worklist();
            var heap = new Heap(worklist);
            var judge = new Judge(classes, heap, violations::add);
            var reach = new Reach(classes, heap, judge, worklist);
            reach.explore(game);
            judge.judgeWrites();
            tickMethods += reach.tickMethods();
        }
        List<String> names = games.stream().map(game -> game.replace('/', '.')).toList();
        return new Report(names, tickMethods, List.copyOf(violations));
    }

    /**
     * What was checked, and what was found.
     *
     * @param games the names of the classes that were checked as games
     * @param tickMethods how many of their methods can run during a tick
     * @param violations by file and line, with at most one for each rule on a line
     */
    public record Report(List<String> games, int tickMethods, List<Violation> violations) {}
}
