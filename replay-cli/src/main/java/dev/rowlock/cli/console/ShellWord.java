package dev.rowlock.cli.console;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Spells a path for a command that is printed to be pasted, so that the shell runs no part of the name. */
public final class ShellWord {
    private static final Pattern PLAIN = Pattern.compile("[\\w./:=-]+");

    private ShellWord() {}

    /** The path as one argument, which is not taken for an option either. */
    public static String of(Path path) {
        String word = (path.toString().startsWith("-") ? Path.of(".").resolve(path) : path).toString();
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        // The Windows shell has only double quotes, and no name there can hold one.
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
