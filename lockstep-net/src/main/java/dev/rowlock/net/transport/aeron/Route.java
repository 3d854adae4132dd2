package dev.rowlock.net.transport.aeron;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.aeron.driver.DataPacketDispatcher;
import io.aeron.driver.DriverConductorProxy;
import io.aeron.driver.MediaDriver;
import io.aeron.driver.media.ReceiveChannelEndpoint;
import io.aeron.driver.media.SendChannelEndpoint;
import io.aeron.driver.media.UdpChannel;
import io.aeron.driver.media.UdpTransportPoller;
import io.aeron.logbuffer.FrameDescriptor;
import io.aeron.protocol.DataHeaderFlyweight;
import io.aeron.protocol.HeaderFlyweight;
import io.aeron.protocol.SetupFlyweight;
import io.aeron.protocol.StatusMessageFlyweight;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Objects;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.status.AtomicCounter;
import org.jspecify.annotations.Nullable;

/**
 * Joins one connection's driver endpoints to a port and a remote address. Aeron gives each endpoint
 * a socket, which would cost a host two open ports. These have none: they write through the shared
 * {@link Port}, and are handed what it reads.
 */
final class Route {
    private static final int ONLY_TRANSPORT = 0;
    private static final int STATUS_STREAM_OFFSET = 12;

    /** Until a caller shows that it hears us, its address may be forged to aim our answers at a third party. */
    private static final int ANSWERS_PER_UNPROVEN_DATAGRAM = 2;

    private static final SecureRandom RANDOM = new SecureRandom();

    private final Port port;
    private final InetSocketAddress remote;
    private final int inboundStream;

    // The driver would draw it from ThreadLocalRandom, which a few earlier ids give away.
    private final int firstTermId = RANDOM.nextInt();

    private final FrameGuard guard = new FrameGuard();
    private @Nullable Inbound inbound;
    private @Nullable Outbound outbound;
    private boolean proven;

    /** The first is for the set-up frame, which the driver sends before it is handed the caller's. */
    private long answersAllowed = 1;

    Route(Port port, InetSocketAddress remote, int inboundStream) {
        this.port = port;
        this.remote = remote;
        this.inboundStream = inboundStream;
        proven = !isCall(inboundStream);
    }

    static Route dialling(Port port, InetSocketAddress remote) {
        return new Route(port, remote, RANDOM.nextInt() | 1);
    }

    /**
     * A caller sends on a random even stream and is answered on the odd one above it. That tells apart
     * several connections between the same two ports, and a call from an answer.
     */
    static boolean isCall(int stream) {
        return (stream & 1) == 0;
    }

    /** The inbound stream of the connection that a datagram is for. A status speaks of the outbound one. */
    static int inboundStreamOf(UnsafeBuffer frames) {
        return FrameDescriptor.frameType(frames, 0) == HeaderFlyweight.HDR_TYPE_SM
                ? frames.getInt(STATUS_STREAM_OFFSET, LITTLE_ENDIAN) ^ 1
                : frames.getInt(DataHeaderFlyweight.STREAM_ID_FIELD_OFFSET, LITTLE_ENDIAN);
    }

    int inboundStream() {
        return inboundStream;
    }

    int outboundStream() {
        return inboundStream ^ 1;
    }

    InetSocketAddress remote() {
        return remote;
    }

    boolean wasDialledFrom(InetAddress address) {
        return isCall(inboundStream) && remote.getAddress().equals(address);
    }

    /** The outbound stream starts at this id, so a status that names it proves the remote address. */
    int firstTermId() {
        return firstTermId;
    }

    /** Whether the driver has finished with both streams. */
    boolean isFreed() {
        return (inbound == null || inbound.isClosed()) && (outbound == null || outbound.isClosed());
    }

    ReceiveChannelEndpoint newReceiveEndpoint(
            UdpChannel channel, DataPacketDispatcher dispatcher, AtomicCounter status, MediaDriver.Context context) {
        inbound = new Inbound(channel, dispatcher, status, context);
        return inbound;
    }

    SendChannelEndpoint newSendEndpoint(UdpChannel channel, AtomicCounter status, MediaDriver.Context context) {
        outbound = new Outbound(channel, status, context);
        return outbound;
    }

    /** Hands the driver a datagram from the remote address, if the guard lets it pass. */
    void receive(UnsafeBuffer frames, int length) {
        answersAllowed += ANSWERS_PER_UNPROVEN_DATAGRAM;
        if (!guard.admits(frames, length)) {
            return;
        }
        int type = FrameDescriptor.frameType(frames, 0);
        if (type == HeaderFlyweight.HDR_TYPE_SM) {
            if (outbound != null) {
                outbound.take(frames, length);
            }
        } else if (inbound != null) {
            inbound.take(type, frames, length);
        }
    }

    /** Always reports success, or the driver would pile up stale packets while the link is down. */
    private int write(ByteBuffer datagram) {
        int length = datagram.remaining();
        if (proven || answersAllowed > 0) {
            answersAllowed--;
            port.send(datagram, remote);
        }
        return length;
    }

    private final class Inbound extends ReceiveChannelEndpoint {
        private final SetupFlyweight setup = new SetupFlyweight();
        private final DataHeaderFlyweight data = new DataHeaderFlyweight();

        Inbound(
                UdpChannel channel,
                DataPacketDispatcher dispatcher,
                AtomicCounter status,
                MediaDriver.Context context) {
            super(channel, dispatcher, status, context);
        }

        void take(int type, UnsafeBuffer frames, int length) {
            if (type == HeaderFlyweight.HDR_TYPE_SETUP) {
                setup.wrap(frames);
                onSetupMessage(setup, frames, length, remote, ONLY_TRANSPORT);
            } else {
                data.wrap(frames);
                onDataPacket(data, frames, length, remote, ONLY_TRANSPORT);
            }
        }

        @Override
        public int sendTo(ByteBuffer datagram, InetSocketAddress ignored) {
            return write(datagram);
        }

        @Override
        public void openChannel(DriverConductorProxy conductor) {}

        @Override
        public void registerForRead(UdpTransportPoller poller) {}

        @Override
        public String bindAddressAndPort() {
            return port.address().toString();
        }
    }

    private final class Outbound extends SendChannelEndpoint {
        private final StatusMessageFlyweight status = new StatusMessageFlyweight();
        private @Nullable DriverConductorProxy conductor;

        Outbound(UdpChannel channel, AtomicCounter status, MediaDriver.Context context) {
            super(channel, status, context);
        }

        void take(UnsafeBuffer frames, int length) {
            status.wrap(frames);
            proven |= status.consumptionTermId() == firstTermId;
            if (proven) {
                onStatusMessage(status, frames, length, remote, Objects.requireNonNull(conductor));
            }
        }

        @Override
        public int send(ByteBuffer datagram) {
            return write(datagram);
        }

        @Override
        public int send(ByteBuffer datagram, InetSocketAddress ignored) {
            return write(datagram);
        }

        @Override
        public void openChannel(DriverConductorProxy conductor) {
            this.conductor = conductor;
        }

        @Override
        public void registerForRead(UdpTransportPoller poller) {}

        @Override
        public String bindAddressAndPort() {
            return port.address().toString();
        }
    }
}
