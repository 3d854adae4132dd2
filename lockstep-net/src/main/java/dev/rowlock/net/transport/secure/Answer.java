package dev.rowlock.net.transport.secure;

import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.agrona.concurrent.UnsafeBuffer;
import org.bouncycastle.crypto.CryptoException;
import org.jspecify.annotations.Nullable;

/** The answerer's side of a handshake. It allows one guess at the invite, and sends nothing that tests another. */
final class Answer extends Handshake {
    private static final int HELLO_BYTES = 2 + Jpake.ROUND_1_BYTES;
    private static final int PROOF_BYTES_BEFORE_TICKET = 1 + Jpake.ROUND_2_BYTES + Jpake.ROUND_3_BYTES;

    private final Invite invite;
    private final IdentityProvider identities;
    private final Guesses guesses;
    private @Nullable Jpake jpake;
    private byte[] hello = {};
    private byte[] offer = {};
    private boolean hasGuessed;

    Answer(Invite invite, IdentityProvider identities, Guesses guesses) {
        this.invite = invite;
        this.identities = identities;
        this.guesses = guesses;
    }

    @Override
    boolean step(byte[] message, long nowNanos) throws CryptoException {
        if (jpake == null) {
            return message[0] == Messages.HELLO && message.length > 1 && greet(message);
        }
        return message[0] == Messages.PROOF
                && message.length >= PROOF_BYTES_BEFORE_TICKET
                && !hasGuessed
                && judge(jpake, message, nowNanos);
    }

    private boolean greet(byte[] message) throws CryptoException {
        if (message[1] != Messages.VERSION) {
            return replyWith(Refusal.OTHER_VERSION.of(message));
        }
        if (message.length != HELLO_BYTES) {
            return false;
        }
        var exchange = new Jpake(Side.ANSWERER, invite);
        byte[] round2 = exchange.round2(Arrays.copyOfRange(message, 2, HELLO_BYTES));
        jpake = exchange;
        hello = message;
        offer = Messages.of(Messages.OFFER, exchange.round1(), round2);
        return replyWith(offer);
    }

    /** The ticket is checked before the invite, so that the roster gets in when strangers have used up the guesses. */
    private boolean judge(Jpake jpake, byte[] proof, long nowNanos) throws CryptoException {
        ByteBuffer fields = Messages.fieldsOf(proof);
        byte[] round2 = Messages.take(fields, Jpake.ROUND_2_BYTES);
        byte[] round3 = Messages.take(fields, Jpake.ROUND_3_BYTES);
        long caller = identities.verify(
                Messages.take(fields, fields.remaining()),
                challenge(Side.CALLER, Messages.hash(hello, offer, round2, round3)));
        if (caller == Transport.ANONYMOUS) {
            return replyWith(Refusal.UNKNOWN_IDENTITY.of(proof));
        }
        jpake.round3(round2);
        hasGuessed = true;
        Refusal verdict = guesses.judge(caller, nowNanos, () -> jpake.confirms(round3));
        return replyWith(verdict == null ? welcome(caller, jpake, proof) : verdict.of(proof));
    }

    private byte[] welcome(long caller, Jpake jpake, byte[] proof) {
        byte[] transcript = Messages.hash(hello, offer, proof);
        var seal = new Seal(Side.ANSWERER, jpake.sharedSecret(), transcript);
        byte[] ticket = identities.ticketFor(challenge(Side.ANSWERER, transcript));
        var sealed = new byte[ticket.length + Seal.OVERHEAD_BYTES];
        seal.close(new UnsafeBuffer(ticket), 0, ticket.length, sealed);
        session = new Session(caller, seal);
        return Messages.of(Messages.WELCOME, sealed);
    }
}
