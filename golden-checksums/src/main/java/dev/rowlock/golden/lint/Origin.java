package dev.rowlock.golden.lint;

import org.jspecify.annotations.Nullable;

/**
 * Stands for all the objects that are made in one place and phase.
 *
 * @param type an internal name or an array's descriptor; for a lambda, its interface
 * @param site where they are made, unless that is outside the game's code
 */
record Origin(Kind kind, String type, Phase phase, @Nullable Site site) {
    /** An array that {@code sim-core} hands out. It is state, so a tick may write to it. */
    static final Origin COLUMN = new Origin(Kind.TRUSTED, "[I", Phase.SET_UP, null);

    /** Any other object of {@code sim-core}'s. */
    static final Origin TRUSTED = new Origin(Kind.TRUSTED, Classes.OBJECT, Phase.SET_UP, null);

    /** Content, and anything else that is made out of sight. It may be of any type. */
    static final Origin UNSEEN = new Origin(Kind.UNSEEN, Classes.OBJECT, Phase.SET_UP, null);

    static Origin at(Site site, Kind kind, String type) {
        return new Origin(kind, type, site.phase(), site);
    }

    boolean isArray() {
        return type.startsWith("[");
    }

    enum Kind {
        /** An object of exactly its type, which is one of the game's. */
        GAME,
        LAMBDA,
        /** An array, or an object of the JDK. */
        PLAIN,
        /** A collection of the JDK whose order cannot be relied on. */
        HASH_ORDERED,
        TRUSTED,
        UNSEEN
    }
}
