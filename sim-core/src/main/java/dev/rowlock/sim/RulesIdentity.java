package dev.rowlock.sim;

import java.util.HexFormat;

/**
 * Names a set of rules. Two builds with equal identities must turn the same setup and rows into the
 * same state.
 *
 * @param gameId see {@link Game#id}
 * @param rulesVersion see {@link Game#rulesVersion}
 * @param schemaHash covers the declared state, controls, commands and tick rate
 * @param behaviourVersion the library's {@link #BEHAVIOUR_VERSION}
 */
public record RulesIdentity(String gameId, int rulesVersion, long schemaHash, int behaviourVersion) {
    /** Rises with any change to the library that can change a game's checksums. */
    public static final int BEHAVIOUR_VERSION = 1;

    @Override
    public String toString() {
        return gameId + " rules " + rulesVersion + " (schema " + HexFormat.of().toHexDigits(schemaHash) + ", behaviour "
                + behaviourVersion + ")";
    }
}
