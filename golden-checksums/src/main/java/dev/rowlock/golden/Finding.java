package dev.rowlock.golden;

import dev.rowlock.net.replay.ReplayException;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A property's failure, with the rows that lead up to it. */
final class Finding extends AssertionError {
    private static final long serialVersionUID = 1L;

    private final transient Tape<?> tape;
    private final int rows;

    /** A failure that showed after the first so many rows of a tape. */
    Finding(String sentence, Tape<?> tape, int rows, @Nullable Throwable cause) {
        super(sentence, cause);
        this.tape = tape;
        this.rows = rows;
    }

    void save(Path file) throws IOException, ReplayException {
        tape.save(file, rows);
    }
}
