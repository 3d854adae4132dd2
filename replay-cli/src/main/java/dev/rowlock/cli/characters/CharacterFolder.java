package dev.rowlock.cli.characters;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.file.Draft;
import dev.rowlock.sim.profile.ProfileDocument;
import dev.rowlock.sim.profile.Shelf;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The characters of one game in a data folder, which other copies of the game may be using too. */
final class CharacterFolder {
    private static final String EXTENSION = ".json";
    private static final long CREATION_RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final int CREATION_TRIES = 500;

    final Path path;

    CharacterFolder(Path dataFolder, String gameId) {
        path = dataFolder.resolve("characters").resolve(Names.toFileName(gameId));
    }

    /** The living, then the rest, each with the latest played first. */
    List<Listing> list() throws IOException {
        var listings = new ArrayList<Listing>();
        if (Files.exists(path)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(path, CharacterFolder::isCharacter)) {
                files.forEach(file -> listings.add(Listing.of(file)));
            }
        }
        listings.sort(Comparator.comparing((Listing listing) -> listing.entry.isLiving())
                .thenComparing(Listing::savedAtMs)
                .reversed()
                .thenComparing(Listing::file));
        return listings;
    }

    /** Names are told apart as on the least careful file system: without regard to case. */
    Optional<Listing> find(String name) throws IOException {
        return list().stream()
                .filter(listing -> listing.entry.name().equalsIgnoreCase(name))
                .min(Comparator.comparing(listing -> !listing.entry.name().equals(name)));
    }

    /** Fails with a sentence if it is unreadable, retired or being played. */
    CharacterFile claim(Listing listing) throws IOException {
        CharacterFile file = tryClaim(listing);
        if (file == null) {
            throw new Failure(
                    ExitCode.FILE,
                    "The character " + listing.entry.name()
                            + " is being played, here or in another copy of the game; choose another.");
        }
        return file;
    }

    /** The character with this name, which is made if there is none. */
    CharacterFile claimOrCreate(String name, int maxLiving) throws IOException {
        Lock creation = lockCreation();
        try (creation) {
            Optional<Listing> existing = find(name);
            return existing.isPresent() ? claim(existing.get()) : create(name, maxLiving);
        }
    }

    /** The free character with the player's name, or else the free one played last, or else a new one. */
    CharacterFile claimUsual(String playerName, Set<String> passedOver, int maxLiving, Consumer<String> notices)
            throws IOException {
        List<Listing> listings = list();
        listings.sort(Comparator.comparing(listing -> !listing.entry.name().equalsIgnoreCase(playerName)));
        listings.stream()
                .filter(listing -> !listing.trouble.isEmpty())
                .forEach(listing -> notices.accept(listing.trouble));
        for (Listing listing : listings) {
            boolean isCandidate = listing.entry.isLiving() && !passedOver.contains(listing.entry.name());
            CharacterFile file = isCandidate ? tryClaim(listing) : null;
            if (file != null) {
                return file;
            }
        }
        return createFor(playerName, maxLiving);
    }

    /** A new character, named after the player if that name is free. */
    CharacterFile createFor(String playerName, int maxLiving) throws IOException {
        Lock creation = lockCreation();
        try (creation) {
            List<String> taken =
                    list().stream().map(listing -> listing.entry.name()).toList();
            return create(
                    Names.suggest(playerName, name -> taken.stream().noneMatch(name::equalsIgnoreCase)), maxLiving);
        }
    }

    // Editors and macOS leave hidden files with the same extension.
    private static boolean isCharacter(Path file) {
        String name = file.getFileName().toString();
        return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    private CharacterFile create(String name, int maxLiving) throws IOException {
        if (list().stream().filter(listing -> listing.entry.isLiving()).count() >= maxLiving) {
            throw new Failure(
                    ExitCode.FILE,
                    "You have " + maxLiving + " living characters, which is the most; play one of them, or move one"
                            + " out of " + path + ".");
        }
        Path file = path.resolve(Names.toFileName(name) + EXTENSION);
        Lock lock = tryLock(file);
        if (lock == null) {
            throw new Failure(ExitCode.FILE, "The character " + name + " is being played; choose another name.");
        }
        var newborn = new Saved(ProfileDocument.newborn(new SecureRandom().nextLong() | 1), 0);
        var created = new CharacterFile(name, file, lock, new byte[0], newborn);
        try {
            created.write(newborn);
            return created;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    // The file is read again under the lock, as its last player may have saved it since it was listed.
    private @Nullable CharacterFile tryClaim(Listing listing) throws IOException {
        Lock lock = tryLock(listing.file);
        if (lock == null) {
            return null;
        }
        try {
            byte[] bytes = Saved.bytesOf(listing.file);
            Saved saved = Saved.parse(listing.file, bytes);
            if (saved.document().isRetired()) {
                throw new Failure(
                        ExitCode.FILE,
                        "The character " + listing.entry.name() + " is retired for good; choose another.");
            }
            return new CharacterFile(listing.entry.name(), listing.file, lock, bytes, saved);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    private @Nullable Lock tryLock(Path file) throws IOException {
        return Lock.tryTake(path.resolve("locks"), file.getFileName().toString().toLowerCase(Locale.ROOT));
    }

    /** Counting the living and adding one must be a single step among all copies of the game. */
    private Lock lockCreation() throws IOException {
        for (int i = 0; i < CREATION_TRIES; i++) {
            Lock lock = Lock.tryTake(path.resolve("locks"), "creation");
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(CREATION_RETRY_NANOS);
        }
        throw new Failure(
                ExitCode.FILE, "Another copy of the game is stuck making a character; close it and try again.");
    }

    /** A file as it was when the folder was listed. The trouble is a sentence if it could not be read, or else empty. */
    record Listing(Path file, Shelf.Entry entry, long savedAtMs, String trouble) {
        static Listing of(Path file) {
            String fileName = file.getFileName().toString();
            String name = Names.fromFileName(fileName.substring(0, fileName.length() - EXTENSION.length()));
            try {
                var entry = new Shelf.Entry(
                        name, Saved.parse(file, Saved.bytesOf(file)).document());
                return new Listing(file, entry, Files.getLastModifiedTime(file).toMillis(), "");
            } catch (IOException e) {
                String trouble =
                        "The character " + file + " cannot be read (" + Draft.reason(e) + "); check its permissions.";
                return new Listing(file, new Shelf.Entry(name, null), 0, trouble);
            } catch (Failure e) {
                return new Listing(file, new Shelf.Entry(name, null), 0, e.sentence());
            }
        }
    }
}
