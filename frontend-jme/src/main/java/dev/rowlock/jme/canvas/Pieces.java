package dev.rowlock.jme.canvas;

import java.awt.Font;

/** Cuts text into what is drawn as one picture: a letter, or a run of words whose letters join or change places. */
final class Pieces {
    private final char[] probe = new char[1];

    /** Where the piece that starts here ends. It allocates nothing. */
    int end(CharSequence text, int start, int end) {
        int pieceEnd = Math.min(Character.offsetByCodePoints(text, start, 1), end);
        if (Character.isWhitespace(text.charAt(start))) {
            return pieceEnd;
        }
        boolean isRun = needsLayout(text.charAt(start));
        for (int i = pieceEnd; i < end && (isRun || i == pieceEnd); i++) {
            if (needsLayout(text.charAt(i))) {
                isRun = true;
                pieceEnd = i + 1;
            } else if (!isRun || Character.isLetter(text.charAt(i))) {
                break;
            }
        }
        return pieceEnd;
    }

    private boolean needsLayout(char character) {
        probe[0] = character;
        return Font.textRequiresLayout(probe, 0, 1);
    }
}
