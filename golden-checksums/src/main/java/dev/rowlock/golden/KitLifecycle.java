package dev.rowlock.golden;

import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.JvmFlags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.opentest4j.TestAbortedException;

/** Takes a property's settings from the command line, and turns its smallest failure into a report and a replay. */
final class KitLifecycle implements AroundPropertyHook {
    private static final String SEED = "rowlock.seed";
    private static final String TRIES = "rowlock.tries";
    private static final Path FAILURES = Path.of("target", "failures");

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        JvmFlags.require();
        setting(SEED).map(String::valueOf).ifPresent(context.attributes()::setSeed);
        var kit = (DeterminismKit<?>) context.testInstance();
        context.attributes().setTries(setting(TRIES).map(Math::toIntExact).orElseGet(kit::matches));

        PropertyExecutionResult result = property.execute();
        // To jqwik a property whose every try was aborted has failed, but it only needs something that the game lacks.
        if (result.countTries() > 0 && result.countChecks() == 0) {
            return result.mapTo(
                    PropertyExecutionResult.Status.ABORTED,
                    new TestAbortedException("This property does not apply to the game."));
        }
        if (result.status() == PropertyExecutionResult.Status.SUCCESSFUL) {
            kit.requireAwaitedEvents();
        }
        if (!(result.throwable().orElse(null) instanceof Finding finding)) {
            return result;
        }
        String name = context.containerClass().getSimpleName() + "-"
                + context.targetMethod().getName();
        String report = String.join(
                "\n  ",
                finding.getMessage(),
                "Match:  " + result.falsifiedParameters().orElseThrow().get(0),
                "Replay: " + save(finding, FAILURES.resolve(name + ".replay").toAbsolutePath()),
                "Repeat: -D" + SEED + "=" + result.seed().orElseThrow() + " -D" + TRIES + "="
                        + context.attributes().tries().orElseThrow());
        return result.mapToFailed(new AssertionError(report, finding.getCause()));
    }

    private static Optional<Long> setting(String name) {
        Optional<String> text = Optional.ofNullable(System.getProperty(name));
        try {
            return text.map(Long::valueOf);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("-D" + name + " must be a whole number, not '" + text.get() + "'.", e);
        }
    }

    // Trouble with the file must not hide the finding.
    private static String save(Finding finding, Path file) {
        try {
            Files.createDirectories(file.getParent());
            finding.save(file);
            return file.toString();
        } catch (IOException | ReplayException e) {
            return "not saved (" + e + ")";
        }
    }
}
