package dev.rowlock.sim.profile;

/** What a game decides about its characters as a whole. The methods are simulation code. */
public interface ProfileRules {
    /** The most characters that a player may have, not counting retired ones. */
    int maxLiving();

    /**
     * Whether a character may take this pilot's seat now.
     *
     * @param isSwap whether another has it
     */
    boolean mayEnter(int pilot, boolean isSwap);

    /** Makes a pilot new in every way. A character's saved parts are then written over that. */
    void reset(int pilot);

    /**
     * Finishes a pilot whose character has just entered.
     *
     * @param entropy differs for each entry, even between matches with the same seed
     */
    void entered(int pilot, long entropy);
}
