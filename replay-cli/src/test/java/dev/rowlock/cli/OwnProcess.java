package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The command in a JVM of its own, whose locale has other digits and whose charset has no accents. */
final class OwnProcess extends Running {
    private final Path out;
    private final Path err;
    private final Process process;

    OwnProcess(List<String> command, Path folder, Map<String, String> environment) throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");

        var builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    }

    /** The words that start a main class. Later flags override earlier ones. */
    static List<String> java(Class<?> main, List<String> args, String... flags) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Duser.language=ar",
                "-Duser.country=EG",
                "-Dfile.encoding=US-ASCII",
                "-cp",
                System.getProperty("java.class.path")));
        // As the launcher does, or the JVM's own warnings about the window's libraries come first.
        if (Runtime.version().feature() >= 23) {
            command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        }
        command.addAll(List.of(flags));
        command.add(main.getName());
        command.addAll(args);
        return command;
    }

    long pid() {
        return process.pid();
    }

    /** Sends a signal by its name, such as STOP. */
    void signal(String name) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start();
        assertEquals(0, shell.onExit().join().exitValue());
    }

    /** SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    String errSoFar() {
        return read(err);
    }

    /** SIGTERM, which a JVM treats as it does Ctrl-C. */
    @Override
    void interrupt() {
        process.destroy();
    }

    @Override
    Outcome outcome() {
        return new Outcome(process.exitValue(), read(out), read(err));
    }

    @Override
    public void close() {
        kill();
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
