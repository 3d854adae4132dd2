package dev.rowlock.net.match;

import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that a match tells its owner: rows, events, notices, desyncs and how it ended. */
final class Journal {
    static final int MAX_EVENTS_PER_POLL = 4 * Simulation.MAX_EVENTS_PER_ROW;

    private static final int KEPT_EVIDENCE_BYTES = 32 << 20;

    final Events events = new Events(MAX_EVENTS_PER_POLL);
    final List<Desync> desyncs = new ArrayList<>();

    private final RowObserver[] observers;
    private final Consumer<String> notices;
    private @Nullable Ending ending;
    private int rowsThisPoll;
    private boolean isInOutage;
    private long evidenceBytes;

    Journal(MatchConfig config) {
        observers = config.observers.toArray(RowObserver[]::new);
        notices = config.notices;
    }

    void beginPoll() {
        events.restartAt(0);
        rowsThisPoll = 0;
    }

    int rowsThisPoll() {
        return rowsThisPoll;
    }

    @Nullable
    Ending ending() {
        return ending;
    }

    boolean hasEnded() {
        return ending != null;
    }

    void starting(Simulation<?> simulation) {
        for (RowObserver observer : observers) {
            observer.onStart(simulation);
        }
    }

    void applied(Simulation<?> simulation, Row row) {
        rowsThisPoll++;
        events.addAll(simulation.events());
        for (RowObserver observer : observers) {
            observer.onRow(simulation, row);
        }
    }

    /** After a content patch, gives the poll's earlier events the types that the new world declares. */
    void retypeEventsFor(Simulation<?> simulation) {
        if (events.size() > 0 && simulation.events().counterpart(events.type(0)) != events.type(0)) {
            var earlier = new Events(events.size());
            earlier.addAll(events);
            events.restartAt(0);
            for (int i = 0; i < earlier.size(); i++) {
                events.addAs(simulation.events().counterpart(earlier.type(i)), earlier, i);
            }
        }
    }

    void healed(Simulation<?> simulation) {
        for (RowObserver observer : observers) {
            observer.onHeal(simulation);
        }
    }

    void crashed(Row row) {
        for (RowObserver observer : observers) {
            observer.onCrash(row);
        }
    }

    void superseded() {
        for (RowObserver observer : observers) {
            observer.onSuperseded();
        }
    }

    void rejoined(Simulation<?> simulation) {
        for (RowObserver observer : observers) {
            observer.onRejoin(simulation);
        }
    }

    void desync(Simulation<?> simulation, Desync desync) {
        desyncs.add(evidenceBytes < KEPT_EVIDENCE_BYTES ? desync : desync.withoutEvidence());
        evidenceBytes += desync.evidenceBytes();
        notice(desync.message(simulation.state().schema()));
        for (RowObserver observer : observers) {
            observer.onDesync(simulation, desync);
        }
    }

    void notice(String sentence) {
        notices.accept(PlainText.of(sentence));
    }

    /** Call in every poll. It tells when an outage begins and when it ends. */
    void noteOutage(Optional<String> outage) {
        if (outage.isPresent() != isInOutage && !hasEnded()) {
            isInOutage = outage.isPresent();
            notice(outage.orElse("The network is back."));
        }
    }

    void finished(int lastTick) {
        end(Ending.Reason.FINISHED, "The match reached its last tick, " + lastTick + ".");
    }

    /** Only the first ending counts. */
    void end(Ending.Reason reason, String sentence) {
        if (ending == null) {
            Ending first = new Ending(reason, PlainText.of(sentence));
            ending = first;
            for (RowObserver observer : observers) {
                observer.onEnd(first);
            }
        }
    }
}
