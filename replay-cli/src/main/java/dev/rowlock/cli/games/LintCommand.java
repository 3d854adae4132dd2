package dev.rowlock.cli.games;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.golden.lint.Lint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** Lists the lines of a game's rules that can make peers disagree. It runs none of the game's code. */
@Command(description = "Find non-deterministic code in a game's jar or classes.")
public final class LintCommand implements Subcommand {
    @Parameters(paramLabel = "PATH", description = "A jar or class folder with a game.")
    private Path path = Path.of("");

    private final Output output;

    /** A command whose arguments are yet to be filled in. */
    public LintCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() {
        Lint.Report report = check();
        if (report.games().isEmpty()) {
            throw new Failure(
                    ExitCode.FILE,
                    path + " holds no class that implements Game; give the game's jar, or the root of its classes.");
        }
        String checked = String.join(", ", report.games());
        int count = report.violations().size();
        if (output.isJson()) {
            write(report, output.json());
        } else if (count == 0) {
            output.line("No findings in " + checked + ". Methods that a tick can reach: " + report.tickMethods() + ".");
        } else {
            report.violations().forEach(violation -> output.line(violation.toString()));
        }
        if (count > 0) {
            throw new Failure(
                    ExitCode.DIVERGED,
                    count + (count == 1 ? " finding" : " findings") + " in " + checked
                            + " can make peers disagree; each says what to use instead.");
        }
    }

    private Lint.Report check() {
        if (!Files.isReadable(path)) {
            throw new Failure(ExitCode.FILE, "Cannot read " + path + "; check its name and permissions.");
        }
        try {
            return Lint.check(path);
        } catch (IOException e) {
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot read " + path + " (" + e.getMessage() + "); give a jar or class folder, freshly built.",
                    e);
        }
    }

    private static void write(Lint.Report report, JsonGenerator json) {
        Json.writeStrings(json, "games", report.games());
        json.writeNumberProperty("tickMethods", report.tickMethods());
        Json.writeObjects(
                json,
                "findings",
                report.violations(),
                violation -> json.writeStringProperty("file", violation.file())
                        .writeNumberProperty("line", violation.line())
                        .writeStringProperty("rule", violation.rule().id())
                        .writeStringProperty("problem", violation.problem())
                        .writeStringProperty("advice", violation.rule().advice()));
    }
}
