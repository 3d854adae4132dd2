package dev.rowlock.cli.rerun;

import dev.rowlock.net.Bytes;
import java.util.List;

/**
 * What one run on a {@link Stage} did.
 *
 * @param state the state afterwards, in its stored form
 * @param writes those to the watched places, in order
 */
public record Take(Bytes state, List<Write> writes) {}
