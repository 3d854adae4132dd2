package dev.rowlock.sim.content;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Content that cannot be used. The message is one line for its author: the file, the place in it, and the cause. */
public final class ContentException extends RuntimeException {
    static final String WHOLE = "The content";

    private static final long serialVersionUID = 1;
    private static final int MAX_PART_LENGTH = 240;

    private final String fileName;
    private final String place;
    private @Nullable String unknownName;

    /**
     * Reports a broken rule.
     *
     * @param place a JSON path such as {@code grunt.emitters[0].speed}, or empty for the whole file
     * @param problem what is wrong and what would be right, with no full stop
     */
    public ContentException(String fileName, String place, String problem) {
        super(printable(fileName) + (place.isEmpty() ? "" : " at " + printable(place)) + ": " + printable(problem)
                + ".");
        this.fileName = fileName;
        this.place = place;
    }

    /** Reports a broken rule for which no one file is to blame. */
    public static ContentException ofWhole(String problem) {
        return new ContentException(WHOLE, "", problem);
    }

    /** Runs code that is known to work with other content, so that whatever it throws is this content's fault. */
    public static <T> T blaming(Supplier<T> use) {
        try {
            return use.get();
        } catch (ContentException e) {
            throw e;
        } catch (RuntimeException e) {
            throw ofWhole("the game cannot start with it (" + e + ")").causedBy(e);
        }
    }

    /**
     * Reports a name that refers to nothing, and suggests the valid name that is nearest in spelling.
     *
     * @param noun what the name should have been, such as {@code enemy}
     */
    public static ContentException unknownName(
            String fileName, String place, String noun, String name, Collection<String> validNames) {
        String advice = Spelling.nearest(name, validNames)
                .map(nearest -> "; the nearest is \"" + nearest + "\"")
                .orElse("");
        var unknown = new ContentException(fileName, place, "there is no " + noun + " \"" + name + "\"" + advice);
        unknown.unknownName = name;
        return unknown;
    }

    /** The file to blame, or words that stand for all of them. */
    public String fileName() {
        return fileName;
    }

    /** A path in the file, or a line of it; empty for the whole file. */
    public String place() {
        return place;
    }

    static ContentException unreadable(String name, Exception cause) {
        return new ContentException(name, "", "it cannot be read, so check its permissions and its disk")
                .causedBy(cause);
    }

    Optional<String> unknownName() {
        return Optional.ofNullable(unknownName);
    }

    private ContentException causedBy(Exception cause) {
        initCause(cause);
        return this;
    }

    /** Content can come from another peer, so its text must not be able to flood or steer a terminal. */
    private static String printable(String text) {
        String shortened = text.length() > MAX_PART_LENGTH ? text.substring(0, MAX_PART_LENGTH) + "..." : text;
        return shortened.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]", "?");
    }
}
