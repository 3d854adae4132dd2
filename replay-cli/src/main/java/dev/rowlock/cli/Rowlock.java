package dev.rowlock.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.content.ContentCommand;
import dev.rowlock.cli.diff.DiffCommand;
import dev.rowlock.cli.games.LintCommand;
import dev.rowlock.cli.image.RenderCommand;
import dev.rowlock.cli.play.DataFolder;
import dev.rowlock.cli.play.DemoCommand;
import dev.rowlock.cli.play.HostCommand;
import dev.rowlock.cli.play.JoinCommand;
import dev.rowlock.cli.play.PlayCommand;
import dev.rowlock.cli.play.RecordCommand;
import dev.rowlock.cli.play.RelayCommand;
import dev.rowlock.cli.play.WatchCommand;
import dev.rowlock.cli.replays.ChecksumsCommand;
import dev.rowlock.cli.replays.EventsCommand;
import dev.rowlock.cli.replays.InfoCommand;
import dev.rowlock.cli.replays.InspectCommand;
import dev.rowlock.cli.replays.ProbeCommand;
import dev.rowlock.cli.replays.ResimulateCommand;
import dev.rowlock.cli.replays.TrimCommand;
import dev.rowlock.cli.replays.VerifyCommand;
import dev.rowlock.net.replay.ReplayException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The program's entry point, and the options that every subcommand takes. */
@Command(
        name = "rowlock",
        description = "Plays, records and verifies deterministic lockstep matches.",
        synopsisSubcommandLabel = "COMMAND")
public final class Rowlock {
    private static final String JSON = "--json";
    private static final List<String> SUBCOMMANDS = List.of(
            "demo",
            "play",
            "watch",
            "render",
            "host",
            "join",
            "relay",
            "record",
            "verify",
            "diff",
            "lint",
            "content",
            "info",
            "checksums",
            "inspect",
            "events",
            "trim",
            "resimulate",
            "probe");
    private static final String CHOOSE_ONE = "choose one of " + SUBCOMMANDS + ", or see rowlock --help.";

    @Option(
            names = JSON,
            arity = "0",
            scope = ScopeType.INHERIT,
            description = "Print exactly one JSON document on standard output.")
    boolean json;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Print a stack trace with a failure.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Mixin
    final DataFolder dataFolder = new DataFolder();

    private final Output output;
    private final StopSignal stop;

    private Rowlock(Output output, StopSignal stop) {
        this.output = output;
        this.stop = stop;
    }

    /** Runs one subcommand and exits with its {@link ExitCode}. */
    public static void main(String[] args) {
        // Whatever a game prints must not land in the middle of a JSON document.
        System.setOut(System.err);
        StopSignal stop = StopSignal.ofThisProcess();
        stop.exit(run(List.of(args), utf8(FileDescriptor.out), utf8(FileDescriptor.err), stop));
    }

    static ExitCode run(List<String> args, PrintWriter out, PrintWriter err, StopSignal stop) {
        // Looked for ahead of parsing, because wrong usage is reported in JSON too.
        var output = new Output(out, err, args.contains(JSON));
        var rowlock = new Rowlock(output, stop);
        try {
            rowlock.dispatch(args, output.isJson() ? err : out);
            return output.finish();
        } catch (ReplayException | RuntimeException | Error e) {
            return output.finish(Failure.explaining(e), rowlock.debug);
        }
    }

    private void dispatch(List<String> args, PrintWriter helpOut) throws ReplayException {
        if (!args.isEmpty() && !args.get(0).startsWith("-") && !SUBCOMMANDS.contains(args.get(0))) {
            throw Failure.usage("There is no command '" + args.get(0) + "'; " + CHOOSE_ONE);
        }
        CommandLine parser = parserFor(args).setOut(helpOut).setExpandAtFiles(false);
        ParseResult parsed = parser.parseArgs(args.toArray(String[]::new));
        if (CommandLine.printHelpIfRequested(parsed)) {
            return;
        }
        if (!parsed.hasSubcommand()) {
            throw Failure.usage("No command was given; " + CHOOSE_ONE);
        }
        List<CommandLine> path = parsed.asCommandLineList();
        path.get(path.size() - 1).<Subcommand>getCommand().run();
    }

    // Reading a subcommand's annotations is slow enough to notice, so the others are left out when one is named.
    private CommandLine parserFor(List<String> args) {
        var parser = new CommandLine(this);
        boolean named = !args.isEmpty() && SUBCOMMANDS.contains(args.get(0));
        for (String name : named ? args.subList(0, 1) : SUBCOMMANDS) {
            parser.addSubcommand(name, subcommand(name));
        }
        String release = Rowlock.class.getPackage().getImplementationVersion();
        parser.getCommandSpec().version("Rowlock " + Objects.requireNonNullElse(release, "unpackaged"));
        return parser;
    }

    /** A {@link Subcommand}, or the parser of one that has subcommands of its own. */
    private Object subcommand(String name) {
        return switch (name) {
            case "demo" -> new DemoCommand(output, stop, dataFolder);
            case "play" -> new PlayCommand(output, stop, dataFolder);
            case "watch" -> new WatchCommand(output, stop, dataFolder);
            case "host" -> new HostCommand(output, stop, dataFolder);
            case "join" -> new JoinCommand(output, stop, dataFolder);
            case "relay" -> new RelayCommand(output, stop);
            case "record" -> new RecordCommand(output, stop);
            case "render" -> new RenderCommand(output);
            case "verify" -> new VerifyCommand(output);
            case "diff" -> new DiffCommand(output);
            case "inspect" -> new InspectCommand(output);
            case "events" -> new EventsCommand(output);
            case "trim" -> new TrimCommand(output);
            case "resimulate" -> new ResimulateCommand(output);
            case "lint" -> new LintCommand(output);
            case "content" -> ContentCommand.parser(output, stop);
            case "info" -> new InfoCommand(output);
            case "checksums" -> new ChecksumsCommand(output);
            case "probe" -> new ProbeCommand(output);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
