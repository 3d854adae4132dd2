package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An X server of one test's own, so that its keys reach no other test and nobody's desktop. */
final class VirtualScreen implements AutoCloseable {
    private final Process server;
    private final String display;

    /** Skips the test on a machine that is not set up for windows, unless that machine is CI. */
    VirtualScreen(String... serverOptions) throws IOException {
        if (!Boolean.parseBoolean(System.getenv("CI"))) {
            assumeTrue(System.getenv("DISPLAY") != null, "There is no X display; run the build under xvfb-run.");
            assumeTrue(hasTools(), "Window tests need Xvfb and xdotool; install them.");
        }
        var command = new ArrayList<>(
                List.of("Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(" ", -1)));
        command.addAll(List.of(serverOptions));
        server = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
        String number = server.inputReader(UTF_8).readLine();
        assertNotNull(number, "Xvfb did not start");
        display = ":" + number;
    }

    /** For a process that is to open its window here, and to send its sound to one of OpenAL's drivers. */
    Map<String, String> environment(String soundDriver) {
        return Map.of("DISPLAY", display, "XDG_SESSION_TYPE", "x11", "ALSOFT_DRIVERS", soundDriver);
    }

    /** Runs xdotool to its end, and returns what it printed. */
    String xdotool(String words) {
        var builder = new ProcessBuilder(("xdotool " + words).split(" ", -1)).redirectError(Redirect.DISCARD);
        builder.environment().put("DISPLAY", display);
        try {
            return new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }

    private static boolean hasTools() throws IOException {
        Process search = new ProcessBuilder("sh", "-c", "command -v Xvfb && command -v xdotool").start();
        return search.onExit().join().exitValue() == 0;
    }
}
