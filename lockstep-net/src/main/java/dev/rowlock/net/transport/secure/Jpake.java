package dev.rowlock.net.transport.secure;

import dev.rowlock.net.transport.Invite;
import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.agreement.ecjpake.ECJPAKECurves;
import org.bouncycastle.crypto.agreement.ecjpake.ECJPAKEParticipant;
import org.bouncycastle.crypto.agreement.ecjpake.ECJPAKERound1Payload;
import org.bouncycastle.crypto.agreement.ecjpake.ECJPAKERound2Payload;
import org.bouncycastle.crypto.agreement.ecjpake.ECJPAKERound3Payload;
import org.bouncycastle.crypto.agreement.ecjpake.ECSchnorrZKP;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;

/**
 * One side of Bouncy Castle's J-PAKE on P-256 (RFC 8236), with its three rounds as bytes. A round that
 * does not check out throws {@link CryptoException}, and the right one may still follow.
 */
final class Jpake {
    private static final int POINT_BYTES = 33;
    private static final int NUMBER_BYTES = 32;
    private static final int PROOF_BYTES = POINT_BYTES + NUMBER_BYTES;

    static final int ROUND_1_BYTES = 2 * (POINT_BYTES + PROOF_BYTES);
    static final int ROUND_2_BYTES = POINT_BYTES + PROOF_BYTES;
    static final int ROUND_3_BYTES = NUMBER_BYTES;

    private final String other;
    private final ECJPAKEParticipant participant;
    private final byte[] round1;
    private byte[] theirRound1 = {};
    private byte[] round2 = {};
    private BigInteger sharedSecret = BigInteger.ZERO;

    Jpake(Side side, Invite invite) {
        other = side.other().name();
        participant = new ECJPAKEParticipant(side.name(), invite.code().toCharArray(), ECJPAKECurves.NIST_P256);
        ECJPAKERound1Payload mine = participant.createRound1PayloadToSend();
        var out = ByteBuffer.allocate(ROUND_1_BYTES);
        put(out, mine.getGx1(), mine.getKnowledgeProofForX1());
        put(out, mine.getGx2(), mine.getKnowledgeProofForX2());
        round1 = out.array();
    }

    byte[] round1() {
        return round1;
    }

    /** Takes the other side's first round, which may be repeated, and returns this side's second. */
    byte[] round2(byte[] theirs) throws CryptoException {
        if (theirRound1.length == 0) {
            var in = ByteBuffer.wrap(theirs);
            ECPoint gx1 = point(in);
            ECSchnorrZKP proof1 = proof(in);
            ECPoint gx2 = point(in);
            participant.validateRound1PayloadReceived(new ECJPAKERound1Payload(other, gx1, gx2, proof1, proof(in)));
            theirRound1 = theirs;
            ECJPAKERound2Payload mine = participant.createRound2PayloadToSend();
            round2 = put(ByteBuffer.allocate(ROUND_2_BYTES), mine.getA(), mine.getKnowledgeProofForX2s())
                    .array();
        } else if (!Arrays.equals(theirs, theirRound1)) {
            throw new CryptoException("a second first round");
        }
        return round2;
    }

    /** Takes the other side's second round, and returns this side's third, which gives away whether the invites match. */
    byte[] round3(byte[] theirRound2) throws CryptoException {
        var in = ByteBuffer.wrap(theirRound2);
        participant.validateRound2PayloadReceived(new ECJPAKERound2Payload(other, point(in), proof(in)));
        sharedSecret = participant.calculateKeyingMaterial();
        BigInteger tag = participant.createRound3PayloadToSend(sharedSecret).getMacTag();
        byte[] bytes = new byte[ROUND_3_BYTES];
        // The tag is a signed number, which is shorter whenever its first byte only repeats its sign.
        byte[] shortest = tag.toByteArray();
        Arrays.fill(bytes, (byte) (tag.signum() < 0 ? -1 : 0));
        System.arraycopy(shortest, 0, bytes, bytes.length - shortest.length, shortest.length);
        return bytes;
    }

    /** Whether the other side has the same invite. */
    boolean confirms(byte[] theirRound3) {
        try {
            participant.validateRound3PayloadReceived(
                    new ECJPAKERound3Payload(other, new BigInteger(theirRound3)), sharedSecret);
            return true;
        } catch (CryptoException e) {
            return false;
        }
    }

    byte[] sharedSecret() {
        return BigIntegers.asUnsignedByteArray(NUMBER_BYTES, sharedSecret);
    }

    private static ByteBuffer put(ByteBuffer out, ECPoint point, ECSchnorrZKP proof) {
        return out.put(point.getEncoded(true))
                .put(proof.getV().getEncoded(true))
                .put(BigIntegers.asUnsignedByteArray(NUMBER_BYTES, proof.getr()));
    }

    private static ECPoint point(ByteBuffer in) throws CryptoException {
        try {
            return ECJPAKECurves.NIST_P256.getCurve().decodePoint(Messages.take(in, POINT_BYTES));
        } catch (IllegalArgumentException e) {
            throw new CryptoException("not a point on the curve", e);
        }
    }

    /** The library gives no public way to make the proof that it asks to be handed. */
    private static ECSchnorrZKP proof(ByteBuffer in) throws CryptoException {
        try {
            Constructor<ECSchnorrZKP> proof =
                    ECSchnorrZKP.class.getDeclaredConstructor(ECPoint.class, BigInteger.class);
            proof.setAccessible(true);
            return proof.newInstance(point(in), new BigInteger(1, Messages.take(in, NUMBER_BYTES)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Bouncy Castle is not one that Rowlock can use.", e);
        }
    }
}
