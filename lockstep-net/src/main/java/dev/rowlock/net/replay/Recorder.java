package dev.rowlock.net.replay;

import dev.rowlock.net.match.Ending;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records one match into a replay file. Create it before the match, so that a bad path fails early; the
 * file is not touched until the match starts. After that, trouble stops the recording and never the
 * match, and shows in {@link #failure}. Close the match first and the recorder after it.
 */
public final class Recorder implements RowObserver, AutoCloseable {
    private static final String SUPERSEDED = "superseded";
    private static final String SUFFIX = ".replay";

    private final Path firstFile;
    private final List<Recording> earlier = new ArrayList<>();
    private final Mode mode;
    private Destination destination;
    private volatile Path file;
    private volatile List<Path> files;
    private boolean isTraced;
    private volatile @Nullable Recording recording;

    Recorder(Path file, Destination destination, Mode mode) {
        JvmFlags.require();
        firstFile = file;
        this.file = file;
        files = List.of(file);
        this.destination = destination;
        this.mode = mode;
    }

    /**
     * A recorder for a new file, in a folder that exists.
     *
     * @throws ReplayException if the file exists or cannot be written
     */
    public static Recorder create(Path file, Mode mode) throws ReplayException {
        return new Recorder(file, FileDestination.tryOut(file, false), mode);
    }

    /**
     * A recorder that replaces any file of that name, once the match starts.
     *
     * @throws ReplayException if the file cannot be written
     */
    public static Recorder replace(Path file, Mode mode) throws ReplayException {
        return new Recorder(file, FileDestination.tryOut(file, true), mode);
    }

    /** Whether to keep a {@link Trace} of every row, which makes play slower and the file far larger. Set it before the match. */
    public Recorder traced(boolean on) {
        isTraced = on;
        return this;
    }

    /** Where the replay goes. A peer that rejoins from a snapshot goes on in a new file, with -2, -3 and so on in its name. */
    public Path file() {
        return file;
    }

    /** Every {@link #file} so far, the first first. */
    public List<Path> files() {
        return files;
    }

    /** Whether the match has started, without which there is no replay. */
    public boolean hasStarted() {
        return recording != null;
    }

    /**
     * One sentence for the user, if the recording has stopped early. What was written stays readable. Any
     * thread may ask, and asking allocates nothing while all is well; the last word comes after {@link #close}.
     */
    public Optional<String> failure() {
        Recording started = recording;
        String cause = started == null ? null : started.failure();
        return cause == null
                ? Optional.empty()
                : Optional.of(PlainText.of(
                        "Recording to " + file + " stopped (" + cause + "); check the disk, or record elsewhere."));
    }

    @Override
    public void onStart(Simulation<?> simulation) {
        start(simulation, simulation.tick());
    }

    @Override
    public void onRow(Simulation<?> simulation, Row row) {
        Recording started = recording;
        if (started == null) {
            throw new IllegalStateException("A recorder needs onStart before the first row");
        }
        started.add(row);
    }

    @Override
    public void onHeal(Simulation<?> simulation) {
        Recording started = recording;
        if (started != null) {
            started.heal();
        }
    }

    @Override
    public void onCrash(Row row) {
        Recording started = recording;
        if (started != null) {
            started.addFatal(row);
        }
    }

    @Override
    public void onSuperseded() {
        Recording started = recording;
        if (started != null) {
            started.end(SUPERSEDED);
        }
    }

    @Override
    public void onRejoin(Simulation<?> simulation) {
        Recording ended = recording;
        if (ended != null && ended.failure() == null) {
            earlier.add(ended);
            file = nextFile();
            files = Stream.concat(files.stream(), Stream.of(file)).toList();
            destination = new FileDestination(file, false);
            begin(simulation, simulation.tick());
        }
    }

    // The message is left out, as it can hold an address.
    @Override
    public void onEnd(Ending ending) {
        Recording started = recording;
        if (started != null) {
            started.end(ending.reason().label());
        }
    }

    /**
     * Waits until all that was recorded is in the file; a live recorder gives up after ten seconds. If the
     * match has not ended, the file reads as cut short.
     */
    @Override
    public void close() {
        earlier.forEach(Recording::close);
        Recording started = recording;
        if (started != null) {
            started.close();
        }
    }

    Recording start(Simulation<?> simulation, int firstTick) {
        if (hasStarted()) {
            throw new IllegalStateException("A recorder records one match");
        }
        return begin(simulation, firstTick);
    }

    private Recording begin(Simulation<?> simulation, int firstTick) {
        var started = new Recording(simulation, destination, mode, isTraced);
        started.start(firstTick);
        recording = started;
        return started;
    }

    private Path nextFile() {
        String name = String.valueOf(firstFile.getFileName());
        String stem = name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
        return IntStream.iterate(earlier.size() + 1, part -> part + 1)
                .mapToObj(part -> firstFile.resolveSibling(stem + "-" + part + SUFFIX))
                .filter(next -> !next.equals(file) && !Files.exists(next))
                .findFirst()
                .orElseThrow();
    }

    /** What gives way when the match and the disk disagree. */
    public enum Mode {
        /** For play in real time. The game thread never waits or allocates, and a kill loses under a second. */
        LIVE,
        /** Live, for a recording that nobody asked for: it stops when less than 1 GB is free, to protect saves. */
        AUTOMATIC,
        /** For play at full speed. The game waits for the writer, and the same match gives the same bytes. */
        OFFLINE
    }
}
