package dev.rowlock.sim;

/** Keeps text from other peers and from files from acting on a terminal or a log. */
public final class PlainText {
    private static final int REPLACEMENT = 0xFFFD;

    private PlainText() {}

    /** The text on one line, with each control character, line break or direction override replaced. */
    public static String of(String text) {
        var plain = new StringBuilder();
        text.codePoints().forEach(point -> plain.appendCodePoint(of(point)));
        return plain.toString();
    }

    static int of(int point) {
        return isPlain(point) ? point : REPLACEMENT;
    }

    // Fixed ranges, since Character's tables change between JDKs and joins are checked by this in the tick.
    static boolean isPlain(int point) {
        return within(point, 0x20, Character.MAX_CODE_POINT)
                && !within(point, 0x7F, 0x9F)
                && point != 0x061C
                && !within(point, 0x200E, 0x200F)
                && !within(point, 0x2028, 0x202E)
                && !within(point, 0x2066, 0x2069)
                && !within(point, Character.MIN_SURROGATE, Character.MAX_SURROGATE);
    }

    private static boolean within(int point, int first, int last) {
        return point >= first && point <= last;
    }
}
