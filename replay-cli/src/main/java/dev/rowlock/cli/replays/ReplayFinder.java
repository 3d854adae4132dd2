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
import java.util.Set;

/** Lists the replays under a folder. Nothing is passed over in silence: what cannot be searched is listed too. */
final class ReplayFinder extends SimpleFileVisitor<Path> {
    private final List<Path> found = new ArrayList<>();

    private ReplayFinder() {}

    /** The replays at any depth, sorted. A file, or a folder with none, stands for itself. */
    static List<Path> find(Path path) {
        var finder = new ReplayFinder();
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
        if (file.toString().endsWith(".replay")) {
            found.add(file);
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
