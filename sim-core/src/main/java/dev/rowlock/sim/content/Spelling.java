package dev.rowlock.sim.content;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that an author most likely meant. */
public final class Spelling {
    /** Bounds the quadratic comparison; real names differ well before this. */
    private static final int COMPARED_LENGTH = 64;

    private Spelling() {}

    /** The first of the candidates that are the fewest edits away, whatever their letter case. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        String nearest = null;
        int fewestEdits = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            int edits = editDistance(comparable(name), comparable(candidate));
            if (edits < fewestEdits) {
                fewestEdits = edits;
                nearest = candidate;
            }
        }
        return Optional.ofNullable(nearest);
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
    }

    private static int editDistance(String from, String to) {
        int[] edits = new int[to.length() + 1];
        for (int j = 0; j < edits.length; j++) {
            edits[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = edits[0];
            edits[0] = i;
            for (int j = 1; j < edits.length; j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = edits[j];
                edits[j] = Math.min(replace, Math.min(edits[j], edits[j - 1]) + 1);
            }
        }
        return edits[to.length()];
    }
}
