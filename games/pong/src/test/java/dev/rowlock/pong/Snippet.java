package dev.rowlock.pong;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A block of code in the manual, fenced as {@code ```java Court.java} to name the file that it comes from. */
record Snippet(String fileName, String code) {
    private static final Pattern FENCED = Pattern.compile("```(?:java|xml) ?(\\S*)\n(.*?)```", Pattern.DOTALL);

    static List<Snippet> allIn(String markdown) {
        return FENCED.matcher(markdown)
                .results()
                .map(found -> new Snippet(found.group(1), found.group(2)))
                .toList();
    }

    /** The lines that say something, without their indentation. */
    static List<String> linesOf(String code) {
        return code.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    /** Whether its file, under the first of the folders that has it, has all its lines in the same order. */
    boolean isQuotedFrom(List<Path> folders) throws IOException {
        List<String> rest = linesOf(Files.readString(fileUnder(folders)));
        for (String line : linesOf(code)) {
            if (!rest.contains(line)) {
                return false;
            }
            rest = rest.subList(rest.indexOf(line) + 1, rest.size());
        }
        return true;
    }

    private Path fileUnder(List<Path> folders) throws IOException {
        for (Path folder : folders) {
            try (Stream<Path> paths = Files.walk(folder)) {
                List<Path> found = paths.filter(path -> path.endsWith(fileName)).toList();
                if (!found.isEmpty()) {
                    return found.get(0);
                }
            }
        }
        throw new AssertionError("No file is named '" + fileName + "', for the snippet\n" + code);
    }
}
