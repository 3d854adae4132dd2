package dev.rowlock.net.transport.relay;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.identity.TicketVerifier;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * All that a peer ever tells the relay, signed as a whole so that nobody on the way can change it.
 *
 * <pre>ENTER revision(4) room(5) hosting(1) count(1) roster(8 each) ticket</pre>
 *
 * @param revision rises with each change, so that an old entry cannot be played back
 */
record Entry(long identity, int revision, String room, boolean hosting, Set<Long> roster) {
    static final int MAX_ROSTER = 32;
    private static final int ROOM_BYTES = 5;
    private static final byte[] PURPOSE = "rowlock relay".getBytes(US_ASCII);

    ByteBuffer sign(IdentityProvider identities, byte[] nonce) {
        ByteBuffer message = Wire.message(Wire.ENTER)
                .putInt(revision)
                .put(room.getBytes(US_ASCII), 0, ROOM_BYTES)
                .put((byte) (hosting ? 1 : 0))
                .put((byte) Math.min(roster.size(), MAX_ROSTER));
        roster.stream().limit(MAX_ROSTER).forEach(message::putLong);
        return message.put(identities.ticketFor(challenge(nonce, message)));
    }

    /** Empty if the message is malformed, or was not signed for this nonce. */
    static Optional<Entry> verify(byte[] bytes, TicketVerifier verifier, byte[] nonce) {
        try {
            ByteBuffer message = ByteBuffer.wrap(bytes).position(1);
            int revision = message.getInt();
            var room = new byte[ROOM_BYTES];
            boolean hosting = message.get(room).get() != 0;
            var roster = new HashSet<Long>();
            for (int left = Math.min(message.get(), MAX_ROSTER); left > 0; left--) {
                roster.add(message.getLong());
            }
            byte[] challenge = challenge(nonce, message);
            var ticket = new byte[message.remaining()];
            message.get(ticket);
            long identity = verifier.verify(ticket, challenge);
            return identity == Transport.ANONYMOUS
                    ? Optional.empty()
                    : Optional.of(new Entry(identity, revision, new String(room, US_ASCII), hosting, roster));
        } catch (BufferUnderflowException e) {
            return Optional.empty();
        }
    }

    private static byte[] challenge(byte[] nonce, ByteBuffer upToTicket) {
        return ByteBuffer.allocate(PURPOSE.length + nonce.length + upToTicket.position())
                .put(PURPOSE)
                .put(nonce)
                .put(upToTicket.duplicate().flip())
                .array();
    }
}
