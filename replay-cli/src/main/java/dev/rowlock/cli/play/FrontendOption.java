package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.frontend.Frontend;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a match or a replay is shown. */
final class FrontendOption {
    private static final String NONE = "none";
    private static final String WINDOW = "jme";
    private static final String TERMINAL = "terminal";

    @Option(
            names = "--frontend",
            paramLabel = "NAME",
            description = "jme (a window), terminal or none (default: a window, or else this terminal).")
    private @Nullable String name;

    boolean isGiven() {
        return name != null;
    }

    /** Whether nothing is to be shown, which is the default for a script. */
    boolean isNone(boolean isScript) {
        return name == null ? isScript : name.equals(NONE);
    }

    /** The frontends to try, in order. */
    List<Frontend> candidates() {
        List<Frontend> installed = ServiceLoader.load(Frontend.class, WindowJars.loader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        List<Frontend> found = wantedNames().stream()
                .flatMap(wanted -> installed.stream().filter(it -> it.name().equals(wanted)))
                .toList();
        if (name != null && found.isEmpty()) {
            String names = Stream.concat(installed.stream().map(Frontend::name).sorted(), Stream.of(NONE))
                    .collect(Collectors.joining(", "));
            throw Failure.usage("There is no frontend '" + name + "'; choose one of [" + names + "].");
        }
        return found;
    }

    // Unasked, the terminal is taken over only from someone who is typing at it.
    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on JDK 17 and 25 alike.
    private List<String> wantedNames() {
        if (name != null) {
            return List.of(name);
        }
        return System.console() == null ? List.of(WINDOW) : List.of(WINDOW, TERMINAL);
    }
}
