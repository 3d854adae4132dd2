package dev.rowlock.sim.content;

import java.util.Collection;

/** Content that cannot be used. The message is one line for its author: the file, the place in it, and the cause. */
public final class ContentException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_PART_LENGTH = 240;

    /**
     * Reports a broken rule.
     *
     * @param place a JSON path such as {@code grunt.emitters[0].speed}, or empty for the whole file
     * @param problem what is wrong and what would be right, with no full stop
     */
    public ContentException(String fileName, String place, String problem) {
        super(printable(fileName) + (place.isEmpty() ? "" : " at " + printable(place)) + ": " + printable(problem)
                + ".");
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
        return new ContentException(fileName, place, "there is no " + noun + " \"" + name + "\"" + advice);
    }

    /** Content can come from another peer, so its text must not be able to flood or steer a terminal. */
    private static String printable(String text) {
        String shortened = text.length() > MAX_PART_LENGTH ? text.substring(0, MAX_PART_LENGTH) + "..." : text;
        return shortened.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
    }
}
