package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.Place;
import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.Testimony;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.sim.state.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compares the host and the joiner of a desync bundle. */
final class BundleDiff {
    private final DesyncBundle bundle;
    private final Desync desync;
    private final Finding finding;
    private final Side host;
    private final Side joiner;

    BundleDiff(DesyncBundle bundle) {
        this.bundle = bundle;
        desync = bundle.desync();
        finding = new Finding(Finding.Kind.STATE, desync.tick());
        var inputs = new InputLog(bundle.header(), desync.tick());
        bundle.forEachRow(inputs::offer);
        host = sideOf("the host", desync.host(), inputs);
        joiner = sideOf("the joiner " + desync.joinerName(), desync.joiner(), inputs);
        finding.isExact = desync.isExact();
        finding.lastAgreedTick = desync.lastAgreedTick();
        readEvidence();
    }

    Comparison compare(Workbench workbench) {
        Optional<LocalGame> game = workbench.gameFor(
                List.of(bundle.header()), List.of(host.build(), joiner.build()), bundle::setup, finding);
        game.ifPresent(local -> LocalGame.attempt("Running the row again", finding, () -> runAgain(local)));
        workbench.noteMod(bundle.header(), "this match", finding);
        return conclude(game);
    }

    Comparison conclude(Optional<LocalGame> game) {
        if (finding.cause == null && finding.differences.size() > 1) {
            finding.notes.add("The values are in declared order, so the first may be an effect of another.");
        }
        if (desync.isHostOutvoted()) {
            finding.notes.add(desync.dissenters() + " of the " + desync.peers()
                    + " peers held the joiner's state, so the host is the likelier to be wrong.");
        }
        adviseOnGaps();
        return new Comparison(bundle.header(), host, joiner, finding, game);
    }

    private Side sideOf(String name, Testimony testimony, InputLog inputs) {
        Optional<Snapshot> state = testimony.snapshot(bundle.header().schema());
        return new Side(name, testimony.build(), testimony.platform(), state, inputs.entries());
    }

    private void readEvidence() {
        if (host.state().isPresent() && joiner.state().isPresent()) {
            finding.setDifferences(Finding.differencesBetween(
                    host.state().get(), joiner.state().get()));
        } else {
            desync.differingColumns(bundle.header().schema()).stream()
                    .findFirst()
                    .ifPresent(finding::setColumn);
        }
    }

    private void runAgain(LocalGame game) {
        var rows = new ArrayList<Bytes>();
        bundle.forEachRow(row -> {
            if (row.sequence() == desync.sequence()) {
                rows.add(LocalGame.stored(row));
            }
        });
        if (rows.isEmpty() || desync.before().isEmpty()) {
            return;
        }
        Set<Place> places = finding.differingPlaces();
        var inquiry = new Inquiry(game, finding, desync.before(), rows.get(0), places::contains);
        long checksum = inquiry.checksum();
        finding.agreesWith = Finding.Agreement.of(
                checksum == desync.host().checksum(),
                checksum == desync.joiner().checksum());
        if (!places.isEmpty()) {
            inquiry.orderDifferences(host.state(), joiner.state());
        }
    }

    private void adviseOnGaps() {
        if (finding.differences.isEmpty()) {
            String gap = desync.isExact()
                    ? "This bundle lacks a side's values, which the other peer's may hold."
                    : "This bundle has only a window of ticks, since the evidence was gone or a peer had left.";
            finding.notes.add(gap + " To narrow it, play again with --trace on both peers, and compare their replays:");
            finding.addCommand("rowlock diff host.replay joiner.replay");
        }
    }
}
