package dev.rowlock.net.match;

import dev.rowlock.sim.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Tells builds apart for QA. Peers need not share one: only the rules identity decides who can play.
 *
 * @param libraryVersion Rowlock's version, or {@code unpackaged} when it does not run from its jar
 * @param bytecodeHash covers the classes in the game's package and below; 0 if they are not in a local folder or jar
 */
public record Build(String libraryVersion, long bytecodeHash) {
    private static final ClassValue<Build> BUILDS = new ClassValue<>() {
        @Override
        protected Build computeValue(Class<?> game) {
            String version = Build.class.getPackage().getImplementationVersion();
            return new Build(Objects.requireNonNullElse(version, "unpackaged"), hashClassesBeside(game));
        }
    };

    /** The build that is running a game. The first call for each game reads its classes. */
    public static Build of(Game<?> game) {
        return BUILDS.get(game.getClass());
    }

    /** This machine's operating system, processor and JVM. It names nothing private. */
    public static String platform() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                + System.getProperty("java.vm.name") + " " + Runtime.version();
    }

    @Override
    public String toString() {
        return "Rowlock " + libraryVersion + ", bytecode " + HexFormat.of().toHexDigits(bytecodeHash);
    }

    private static long hashClassesBeside(Class<?> game) {
        var source = game.getProtectionDomain().getCodeSource();
        if (source == null
                || source.getLocation() == null
                || !source.getLocation().getProtocol().equals("file")) {
            return 0;
        }
        String folder = game.getPackageName().replace('.', '/');
        try {
            Path location = Path.of(source.getLocation().toURI());
            if (Files.isDirectory(location)) {
                return hashClassesIn(location.resolve(folder));
            }
            try (FileSystem jar = FileSystems.newFileSystem(location)) {
                return hashClassesIn(jar.getPath("/", folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the classes of " + game.getName(), e);
        } catch (URISyntaxException e) {
            return 0;
        }
    }

    // A sum does not depend on the order in which a file system lists the classes.
    private static long hashClassesIn(Path folder) throws IOException {
        long sum = 0;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                sum += UUID.nameUUIDFromBytes(Files.readAllBytes(file)).getLeastSignificantBits();
            }
        }
        return sum;
    }
}
