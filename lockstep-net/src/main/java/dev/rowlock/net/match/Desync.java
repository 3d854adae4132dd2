package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.Schema;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A joiner's state parted from the host's: all the evidence, which the two exchange and both report.
 *
 * @param joinerName the names of the joiner's pilots
 * @param sequence the first row after which the states differed, or 0 if only a window of ticks is known
 * @param tick that row's tick, or the end of the window
 * @param lastAgreedTick the tick of the row before, or the start of the window
 * @param host the host's side; the left one in every difference
 * @param joiner the joiner's side
 * @param before the state that both held before that row; empty if it was not kept
 * @param rows those around it that were kept, from the last agreed checksum to the one that differed,
 *     in {@link dev.rowlock.net.wire.RowCodec}'s encoding
 * @param dissenters how many joiners held the same state as this one, itself included
 * @param peers how many were playing, the host included; 0 if the count never arrived
 */
public record Desync(
        String joinerName,
        int sequence,
        int tick,
        int lastAgreedTick,
        Testimony host,
        Testimony joiner,
        Bytes before,
        Bytes rows,
        int dissenters,
        int peers) {

    /** Whether the very row is known, and not just a window of ticks. */
    public boolean isExact() {
        return sequence > 0;
    }

    /** Whether most peers agreed with each other against the host, which makes the host the likely culprit. */
    public boolean isHostOutvoted() {
        return peers > 0 && 2 * dissenters > peers;
    }

    /** The columns that differed after that row, in declared order; none if a side's hashes are missing. */
    public List<ColumnName> differingColumns(Schema schema) {
        List<ColumnName> names = schema.columnNames();
        if (host.columnHashes().size() != names.size() || joiner.columnHashes().size() != names.size()) {
            return List.of();
        }
        return IntStream.range(0, names.size())
                .filter(i ->
                        !host.columnHashes().get(i).equals(joiner.columnHashes().get(i)))
                .mapToObj(names::get)
                .toList();
    }

    /** Up to {@code limit} of the values that differed after that row, in declared order; none if a state is missing. */
    public List<Difference> differences(Schema schema, int limit) {
        return host.snapshot(schema)
                .flatMap(left -> joiner.snapshot(schema).map(left::diff))
                .map(all -> all.limit(limit).toList())
                .orElse(List.of());
    }

    /** One plain sentence for a player or a log, claiming no more than the evidence shows. */
    public String message(Schema schema) {
        String when = isExact() ? "at tick " + tick : "between ticks " + lastAgreedTick + " and " + tick;
        List<ColumnName> columns = differingColumns(schema);
        List<Difference> values = differences(schema, 2);
        // Which of several is the cause takes a re-run to tell.
        String others = values.size() > 1 || columns.size() > 1 ? ", among others" : "";
        String where = values.stream()
                .map(first -> " (" + first + ", the host's value first" + others + ")")
                .findFirst()
                .orElse(columns.isEmpty() ? "" : " (in " + columns.get(0) + others + ")");
        String vote = isHostOutvoted() ? "; " + dissenters + " of the " + peers + " peers disagree with the host" : "";
        return joinerName + " went out of step with the host " + when + where + vote + ".";
    }

    /** The size of the evidence, which is nearly all of this. */
    long evidenceBytes() {
        return host.evidenceBytes() + joiner.evidenceBytes() + before.length() + rows.length();
    }

    /** Who, when and with which checksums, but no states, hashes or rows. */
    Desync withoutEvidence() {
        return new Desync(
                joinerName,
                sequence,
                tick,
                lastAgreedTick,
                host.withoutEvidence(),
                joiner.withoutEvidence(),
                Bytes.EMPTY,
                Bytes.EMPTY,
                dissenters,
                peers);
    }

    Desync withJoiner(Testimony testimony) {
        return new Desync(joinerName, sequence, tick, lastAgreedTick, host, testimony, before, rows, dissenters, peers);
    }

    Desync withCount(int sameState, int playing) {
        return new Desync(joinerName, sequence, tick, lastAgreedTick, host, joiner, before, rows, sameState, playing);
    }
}
