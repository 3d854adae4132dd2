package dev.rowlock.net.transport.secure;

import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.agrona.concurrent.UnsafeBuffer;
import org.bouncycastle.crypto.CryptoException;
import org.jspecify.annotations.Nullable;

/** The caller's side of a handshake. It shows first that it has the invite, so the answerer can count wrong guesses. */
final class Call extends Handshake {
    private static final int OFFER_BYTES = 1 + Jpake.ROUND_1_BYTES + Jpake.ROUND_2_BYTES;

    private final IdentityProvider identities;
    private final Jpake jpake;
    private @Nullable Seal seal;
    private byte[] transcript = {};

    Call(Invite invite, IdentityProvider identities) {
        this.identities = identities;
        jpake = new Jpake(Side.CALLER, invite);
        reply = Messages.of(Messages.HELLO, new byte[] {Messages.VERSION}, jpake.round1());
    }

    @Override
    boolean step(byte[] message, long nowNanos) throws CryptoException {
        if (message[0] == Messages.OFFER && message.length == OFFER_BYTES && seal == null) {
            return prove(message);
        }
        if (message[0] == Messages.WELCOME && seal != null) {
            finish(seal, message);
        } else {
            refusal = Refusal.read(message, reply).orElse(null);
        }
        return false;
    }

    private boolean prove(byte[] offer) throws CryptoException {
        ByteBuffer fields = Messages.fieldsOf(offer);
        byte[] round2 = jpake.round2(Messages.take(fields, Jpake.ROUND_1_BYTES));
        byte[] round3 = jpake.round3(Messages.take(fields, Jpake.ROUND_2_BYTES));
        byte[] ticket = identities.ticketFor(challenge(Side.CALLER, Messages.hash(reply, offer, round2, round3)));
        byte[] proof = Messages.of(Messages.PROOF, round2, round3, ticket);
        transcript = Messages.hash(reply, offer, proof);
        seal = new Seal(Side.CALLER, jpake.sharedSecret(), transcript);
        return replyWith(proof);
    }

    /** That the welcome opens shows that the answerer has the invite, and saw the same transcript. */
    private void finish(Seal seal, byte[] welcome) {
        var ticket = new byte[Transport.MAX_WRAPPED_BYTES];
        int length = seal.open(new UnsafeBuffer(welcome), 1, welcome.length - 1, ticket);
        if (length == Seal.REJECTED) {
            return;
        }
        long identity = identities.verify(Arrays.copyOf(ticket, length), challenge(Side.ANSWERER, transcript));
        if (identity == Transport.ANONYMOUS) {
            refusal = Refusal.UNKNOWN_IDENTITY;
        } else {
            session = new Session(identity, seal);
        }
    }
}
