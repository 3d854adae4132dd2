package dev.rowlock.cli.replays;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Lists the replays under a folder. Nothing is passed over in silence: what cannot be searched is listed too. */
final class ReplayFinder extends SimpleFileVisitor<Path> {
    private final List<Path> found = new ArrayList<>();

    private final Path root;
    private final Consumer<String> notices;

    private ReplayFinder(Path root, Consumer<String> notices) {
        this.root = root;
        this.notices = notices;
    }

    /** The replays at any depth, sorted. A file, or a folder with none, stands for itself. */
    static List<Path> find(Path path, Consumer<String> notices) {
        var finder = new ReplayFinder(path, notices);
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return finder.found.isEmpty()
                ? List.of(path)
                : finder.found.stream().sorted().toList();
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".replay")) {
            found.add(file);
        } else if (name.contains(".replay.") && !file.equals(root)) {
            notices.accept("Skipped " + file + ", whose name does not end in .replay.");
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        if (!(failure instanceof FileSystemLoopException)) {
            found.add(file);
        }
        return FileVisitResult.CONTINUE;
    }
}
