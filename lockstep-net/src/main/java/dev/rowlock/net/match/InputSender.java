package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.link.RoundTrip;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.sbe.ActionEncoder;
import dev.rowlock.net.wire.sbe.HeldInputEncoder;

/** Stamps a joiner's input for the host tick at which it will arrive, and sends it. */
final class InputSender {
    private static final double MIN_MARGIN_SECONDS = 0.008;
    private static final double DEVIATIONS_IN_MARGIN = 2;

    private final Run<?> run;
    private final Link link;
    private final HostClock host;
    private final Cushion cushion = new Cushion();
    private final ByteWriter message = new ByteWriter(Link.MAX_MESSAGE_BYTES);
    private final ActionEncoder action = new ActionEncoder();

    /** For each local pilot, the input that the host will use at each tick up to the stamp. */
    private final long[][] samples;

    private final long[] lastSamples;
    private int stamp;
    private int inputs;
    private int lateInputs;

    InputSender(Run<?> run, Link link, HostClock host) {
        this.run = run;
        this.link = link;
        this.host = host;
        lastSamples = new long[run.pilots.size()];
        samples = new long[run.pilots.size()][Limits.INPUT_WINDOW_SECONDS * run.tickRate()];
        run.pilots.forEach(pilot -> pilot.log.forgetTransmission());
    }

    /** The first tick that input made now could still reach, or 0 before the first sample. */
    int nextStamp() {
        return stamp == 0 ? 0 : stamp + 1;
    }

    /** How far the host's clock, plus the lead, has come towards making the next sample due. */
    double fractionToNextStamp() {
        return Math.max(0, Math.min(1, host.ticks() + leadSeconds() * run.tickRate() - (stamp - 1)));
    }

    /** A local pilot's axes and buttons at a tick: as sent, or as they are now for one not yet stamped. */
    long heldAt(int localPilot, int tick) {
        return tick > stamp ? heldBits(localPilot) : samples[localPilot][tick % samples[localPilot].length];
    }

    int inputs() {
        return inputs;
    }

    int lateInputs() {
        return lateInputs;
    }

    /** Takes the low byte of the host's count of late inputs. */
    void onLateReport(int lowByte) {
        int more = (lowByte - lateInputs) & 0xFF;
        if (more > 0) {
            lateInputs += more;
            cushion.grow();
        }
    }

    void advance(double seconds) {
        cushion.advance(seconds);
        // An action takes the stamp of the sample before it, so while time runs it waits for a new one.
        if (!run.pilots.isEmpty() && (!host.isRunning() || sendSample())) {
            for (int i = 0; i < run.pilots.size(); i++) {
                sendActions(run.pilots.get(i));
            }
        }
        if (stamp >= run.terms.lastTick()) {
            run.closePilots();
        }
    }

    // The host's clock as seen here is already one trip old, so the lead is a whole round trip.
    double leadSeconds() {
        RoundTrip roundTrip = link.roundTrip();
        double tripSeconds = (roundTrip.meanMs() + DEVIATIONS_IN_MARGIN * roundTrip.deviationMs()) / 1000;
        double jitterSeconds = DEVIATIONS_IN_MARGIN * host.jitterTicks() / run.tickRate();
        double seconds = tripSeconds + jitterSeconds + MIN_MARGIN_SECONDS + cushion.seconds();
        return Math.min(seconds, Limits.MAX_LEAD_SECONDS);
    }

    private boolean sendSample() {
        int next = (int) Math.ceil(host.ticks() + leadSeconds() * run.tickRate());
        if (next <= stamp) {
            return false;
        }
        message.reset().putVarint(next - stamp);
        for (int i = 0; i < lastSamples.length; i++) {
            message.putSparseLong(heldBits(i) ^ lastSamples[i]);
        }
        if (!link.write(HeldInputEncoder.TEMPLATE_ID, message)) {
            return false;
        }
        for (int i = 0; i < lastSamples.length; i++) {
            long[] byTick = samples[i];
            for (int tick = Math.max(stamp, next - byTick.length) + 1; tick < next; tick++) {
                byTick[tick % byTick.length] = lastSamples[i];
            }
            lastSamples[i] = heldBits(i);
            byTick[next % byTick.length] = lastSamples[i];
        }
        stamp = next;
        inputs++;
        return true;
    }

    private long heldBits(int localPilot) {
        return run.pilots.get(localPilot).intent().heldBits();
    }

    private void sendActions(LocalPilot pilot) {
        ActionLog log = pilot.log;
        while (true) {
            boolean isCommand = log.isCommandNext(log.commands.transmitted(), log.presses.transmitted());
            ActionQueue queue = isCommand ? log.commands : log.presses;
            int position = queue.transmitted();
            if (position == queue.size()) {
                return;
            }
            action.wrap(message.reset().buffer(), 0)
                    .seat((short) pilot.seat())
                    .isCommand((short) (isCommand ? 1 : 0))
                    .era(log.era())
                    .number(queue.number(position));
            message.advance(action.encodedLength());
            ByteReader payload = queue.payload(position);
            message.buffer().putBytes(message.length(), payload.buffer(), payload.position(), payload.remaining());
            message.advance(payload.remaining());
            if (!link.write(ActionEncoder.TEMPLATE_ID, message)) {
                return;
            }
            queue.markTransmitted(stamp);
        }
    }
}
