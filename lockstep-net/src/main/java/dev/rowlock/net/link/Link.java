package dev.rowlock.net.link;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.PacketDecoder;
import dev.rowlock.net.wire.sbe.PacketEncoder;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * Messages to and from one other peer, each delivered once and in order.
 *
 * <p>Every packet repeats all that is unacknowledged, up to a page, so a lost packet costs only the wait
 * for the next and never a round trip. A backlog beyond that, such as a big order or what built up in
 * an outage, goes as extra pages that are paced and acknowledged one by one.
 */
public final class Link {
    /** The longest message, not counting its type. */
    public static final int MAX_MESSAGE_BYTES = RowCodec.MAX_ROW_BYTES;

    private static final long REPEAT_MS = 25;
    private static final long KEEP_ALIVE_MS = 500;
    private static final long PROBE_MS = 100;
    private static final long QUIET_MS = 750;
    private static final long LIVE_MS = 1_000;
    private static final double PAGES_PER_SECOND = 1024;
    private static final int MAX_BURST_PAGES = 31;
    private static final double LOSSY_PERCENT = 1;
    private static final int SMALL_BACKLOG_BYTES = 32 * Pages.BYTES;
    private static final long SECOND_COPY_MS = 10;
    private static final int LAST_ACKNOWLEDGEMENTS = 3;

    private final Transport transport;
    private final int connection;

    private final AwakeClock clock;
    private final RoundTrip roundTrip;
    private final LossMeter loss = new LossMeter();
    private final SendStream outgoing;
    private final ReceiveStream incoming = new ReceiveStream();
    private final Inbox inbox = new Inbox(incoming);

    private final PacketEncoder encoder = new PacketEncoder();
    private final PacketDecoder decoder = new PacketDecoder();
    private final UnsafeBuffer packet = new UnsafeBuffer(new byte[Transport.MAX_PACKET_BYTES]);
    private final UnsafeBuffer scratch = new UnsafeBuffer(new byte[Pages.BYTES]);
    private final ByteWriter framing = new ByteWriter(ByteWriter.MAX_VARINT_BYTES + 1);
    private final Status ownStatus = new Status();
    private final Status theirStatus = new Status();

    private int backlogBytes;
    private boolean eager;
    private boolean heard;
    private int packetsSent;
    private int newestNumber = -1;
    private long heardAtMs;
    private long sentAtMs;
    private long writtenWhenSent;
    private boolean owesAcknowledgement;
    private double pageAllowance = MAX_BURST_PAGES;

    /** A link that can hold {@code backlogBytes} of messages that the other side has not acknowledged. */
    public Link(Transport transport, int connection, AwakeClock clock, int backlogBytes) {
        this.transport = transport;
        this.connection = connection;
        this.clock = clock;
        this.backlogBytes = backlogBytes;
        roundTrip = new RoundTrip(clock);
        outgoing = new SendStream(backlogBytes);
        heardAtMs = clock.nowMs();
        sentAtMs = clock.nowMs() - KEEP_ALIVE_MS;
    }

    /** The transport's id for this link. */
    public int connection() {
        return connection;
    }

    /** The messages received. */
    public Inbox inbox() {
        return inbox;
    }

    /** The measured round trip. */
    public RoundTrip roundTrip() {
        return roundTrip;
    }

    /** The share of recent packets from the other side that never came. */
    public double lossPercent() {
        return loss.percent();
    }

    /** What every packet from now on will carry beside the stream. */
    public Status ownStatus() {
        return ownStatus;
    }

    /** What the other side's newest packet carried beside the stream. */
    public Status theirStatus() {
        return theirStatus;
    }

    /** Whether a packet has arrived within the last second, which is two keep-alives. */
    public boolean isLive() {
        return heard && silenceMs() < LIVE_MS;
    }

    /** Time awake since the last packet, or since the link was made. */
    public long silenceMs() {
        return clock.nowMs() - heardAtMs;
    }

    /** Whether the other side has acknowledged every message. */
    public boolean isDelivered() {
        return outgoing.acknowledged() == outgoing.written();
    }

    /** Raises the backlog that the link can hold. */
    public void reserveBacklog(int bytes) {
        outgoing.grow(Math.max(0, bytes - backlogBytes));
        backlogBytes = Math.max(backlogBytes, bytes);
    }

    /** An eager link sends often even with nothing new, so that a change of status is soon seen. */
    public void setEager(boolean eager) {
        this.eager = eager;
    }

    /** Queues a message for {@link #flush}, or returns false if the backlog has no room for it. */
    public boolean write(int type, ByteWriter body) {
        framing.reset().putVarint(1 + body.length());
        framing.putByte(type);
        if (outgoing.room() < framing.length() + body.length()) {
            return false;
        }
        outgoing.write(framing.buffer(), framing.length());
        outgoing.write(body.buffer(), body.length());
        return true;
    }

    /**
     * Queues a message that must get through, such as a farewell or part of a snapshot. The backlog grows
     * so that it stays half empty for what follows, and the caller must bound how much it sends this way.
     */
    public void writeUrgent(int type, ByteWriter body) {
        if (outgoing.room() - body.length() < backlogBytes / 2) {
            outgoing.grow(Math.max(backlogBytes, body.length()));
        }
        write(type, body);
    }

    /** Takes a packet from the transport. One whose lengths do not add up is ignored. */
    public void receive(DirectBuffer buffer, int offset, int length) {
        if (!PacketShape.isValid(buffer, offset, length)) {
            return;
        }
        decoder.wrap(buffer, offset, PacketDecoder.BLOCK_LENGTH, PacketDecoder.SCHEMA_VERSION);
        int advance = (short) (decoder.number() - newestNumber);
        loss.onPacket(advance);
        heard = true;
        heardAtMs = clock.nowMs();

        int statusLength = decoder.skipStatus();
        if (advance > 0) {
            newestNumber = decoder.number();
            roundTrip.onPacket(decoder.sentAtMs(), decoder.echoMs());
            theirStatus.replace(buffer, decoder.limit() - statusLength, statusLength);
        }
        int heldLength = decoder.skipPagesHeld();
        outgoing.acknowledge(decoder.acknowledged(), buffer, decoder.limit() - heldLength, heldLength);
        int sliceLength = decoder.skipSlice();
        incoming.accept(decoder.position(), buffer, decoder.limit() - sliceLength, sliceLength);
        owesAcknowledgement |= sliceLength > 0;
    }

    /** Sends whatever is due: new messages, repeats, acknowledgements or a keep-alive. Call it once a poll. */
    public void flush() {
        if (outgoing.written() > writtenWhenSent || clock.nowMs() - sentAtMs >= sendIntervalMs()) {
            writtenWhenSent = outgoing.written();
            send(outgoing.acknowledged());
        }
        pageAllowance = Math.min(MAX_BURST_PAGES, pageAllowance + PAGES_PER_SECOND * clock.stepSeconds());
        long patienceMs = (long) (roundTrip.meanMs() + 2 * roundTrip.deviationMs()) + 2 * REPEAT_MS;
        // A lost page would hold up all that follows for a round trip, so while that is cheap each goes twice.
        boolean sendsTwice =
                loss.percent() > LOSSY_PERCENT && outgoing.written() - outgoing.acknowledged() < SMALL_BACKLOG_BYTES;
        for (; pageAllowance >= 1 && silenceMs() < QUIET_MS; pageAllowance--) {
            long page = outgoing.takeDuePage(clock.nowMs(), sendsTwice ? SECOND_COPY_MS : patienceMs, patienceMs);
            if (page == SendStream.NO_PAGE) {
                break;
            }
            send(Pages.start(page));
        }
    }

    /** Sends a few last packets, so that the other side need not wait for what will never come, and disconnects. */
    public void close() {
        for (int i = 0; i < LAST_ACKNOWLEDGEMENTS; i++) {
            send(outgoing.acknowledged());
        }
        transport.disconnect(connection);
    }

    private long sendIntervalMs() {
        if (silenceMs() >= QUIET_MS) {
            return PROBE_MS;
        }
        return eager || owesAcknowledgement || !isDelivered() ? REPEAT_MS : KEEP_ALIVE_MS;
    }

    private void send(long position) {
        encoder.wrap(packet, 0)
                .acknowledged((int) incoming.contiguous())
                .position((int) position)
                .number(packetsSent++ & 0xFFFF)
                .sentAtMs(roundTrip.stamp())
                .echoMs(roundTrip.takeEcho())
                .putStatus(ownStatus.buffer(), 0, ownStatus.length());
        encoder.putPagesHeld(scratch, 0, incoming.describeHeldPages(scratch));
        encoder.putSlice(scratch, 0, outgoing.copySlice(position, scratch));
        transport.send(connection, packet, 0, encoder.encodedLength());
        sentAtMs = clock.nowMs();
        owesAcknowledgement = false;
    }
}
