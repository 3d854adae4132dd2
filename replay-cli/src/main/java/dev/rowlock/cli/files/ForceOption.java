package dev.rowlock.cli.files;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The choice of every command that writes a named file. */
public final class ForceOption {
    @Option(names = "--force", description = "Replace a file that exists.")
    private boolean isOn;

    /** Nothing is replaced, until the option is given. */
    public ForceOption() {}

    /**
     * Fails now, and not after the work is done, unless a file may be written and can be.
     *
     * @param sources what the command reads, which not even {@code --force} replaces
     */
    public OutputFile claim(Path file, List<Path> sources) {
        var claimed = new OutputFile(file, isOn);
        claimed.requireWritable(sources);
        return claimed;
    }
}
