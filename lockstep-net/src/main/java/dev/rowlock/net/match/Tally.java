package dev.rowlock.net.match;

/**
 * What became of a pilot's presses, or of their commands. Always, sent = applied + discarded + pending.
 *
 * @param sent made while the match was taking them
 * @param applied seen in a row; for commands, that includes those that the rules then refused
 * @param discarded lost to a full queue, a new run or leaving the match
 * @param pending still on their way
 */
public record Tally(int sent, int applied, int discarded, int pending) {}
