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

    /** An edit adds, drops or changes a letter, or swaps two neighbours, as hurried fingers do. */
    private static int editDistance(String from, String to) {
        var edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                edits[i][j] = i == 0 || j == 0 ? i + j : fewestEdits(edits, from, i, to, j);
            }
        }
        return edits[from.length()][to.length()];
    }

    private static int fewestEdits(int[][] edits, String from, int i, String to, int j) {
        int change = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        int fewest = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        boolean isSwap =
                i > 1 && j > 1 && from.charAt(i - 1) == to.charAt(j - 2) && from.charAt(i - 2) == to.charAt(j - 1);
        return isSwap ? Math.min(fewest, edits[i - 2][j - 2] + 1) : fewest;
    }
}
