package dev.rowlock.net.replay;

import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A replay cannot be read or written. The message is one sentence for the user, which names the file. */
public final class ReplayException extends Exception {
    private static final long serialVersionUID = 1L;

    private final Kind kind;

    ReplayException(Kind kind, String message, @Nullable Throwable cause) {
        super(PlainText.of(message), cause);
        this.kind = kind;
    }

    ReplayException(Kind kind, String message) {
        this(kind, message, null);
    }

    /** What went wrong, for programs. */
    public Kind kind() {
        return kind;
    }

    static ReplayException damaged(Path file, long position, String found) {
        return new ReplayException(
                Kind.DAMAGED, file + " is damaged at byte " + position + " (" + found + "); get another copy of it.");
    }

    static ReplayException unreadable(Path file, IOException cause) {
        return new ReplayException(
                Kind.UNREADABLE,
                "Cannot read " + file + " (" + Draft.reason(cause) + "); check its permissions and its disk.",
                cause);
    }

    static ReplayException unwritable(Path file, IOException cause) {
        return new ReplayException(
                Kind.UNWRITABLE,
                "Cannot write " + file + " (" + Draft.reason(cause) + "); choose another place.",
                cause);
    }

    /** The ways in which a replay file can be unusable. */
    public enum Kind {
        /** There is no such file. */
        MISSING,
        /** The file is something else. */
        NOT_A_REPLAY,
        /** A later release wrote it. */
        NEWER_FORMAT,
        /** Its bytes were changed, break a limit, or end before the first keyframe does. */
        DAMAGED,
        /** It is sound, but no game here can play it. */
        OTHER_RULES,
        /** Its input cannot mean the same under the game that is here. */
        OTHER_INPUT,
        /** The file system would not read it. */
        UNREADABLE,
        /** A recording would replace a file, and was not told to. */
        EXISTS,
        /** The file system would not write it. */
        UNWRITABLE
    }
}
