package dev.rowlock.net.replay;

import java.io.IOException;
import java.io.OutputStream;

/** Where a recording goes. Only the writer's thread calls it, once the match has started. */
interface Destination {
    /** Creates the file. The stream must not buffer. */
    OutputStream open() throws IOException;

    /** Deletes the file that {@link #open} made. */
    void discard() throws IOException;

    /** The room left on the disk. */
    long freeBytes() throws IOException;
}
