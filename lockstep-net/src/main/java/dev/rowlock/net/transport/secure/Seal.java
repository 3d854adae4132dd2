package dev.rowlock.net.transport.secure;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.rowlock.net.transport.Transport;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.agrona.DirectBuffer;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;

/**
 * One link's AES-256-GCM, with a key for each direction. A sealed packet is its number, which is the
 * nonce, then the ciphertext and its tag.
 */
final class Seal {
    private static final int KEY_BYTES = 32;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    static final int OVERHEAD_BYTES = Integer.BYTES + TAG_BYTES;
    static final int REJECTED = -1;

    private final SecretKey sendKey;
    private final SecretKey receiveKey;

    // One for each key, because a cipher expands its key anew whenever that changes.
    private final Cipher encrypter = newCipher();
    private final Cipher decrypter = newCipher();

    private final ReplayWindow received = new ReplayWindow();
    private final byte[] input = new byte[Transport.MAX_WRAPPED_BYTES];
    private int nextNumber;

    Seal(Side side, byte[] sharedSecret, byte[] transcript) {
        sendKey = keyOf(side, sharedSecret, transcript);
        receiveKey = keyOf(side.other(), sharedSecret, transcript);
    }

    /** Returns the sealed length. A link that has used up its 2^31 numbers falls silent, and is dialled anew. */
    int close(DirectBuffer packet, int offset, int length, byte[] sealed) {
        if (nextNumber < 0) {
            return REJECTED;
        }
        int number = nextNumber++;
        ByteBuffer.wrap(sealed).putInt(number);
        packet.getBytes(offset, input, 0, length);
        try {
            encrypter.init(Cipher.ENCRYPT_MODE, sendKey, nonceOf(number));
            return Integer.BYTES + encrypter.doFinal(input, 0, length, sealed, Integer.BYTES);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("AES-GCM cannot encrypt.", e);
        }
    }

    /** Returns the packet's length, or {@link #REJECTED} if it is forged, altered or has been seen. */
    int open(DirectBuffer sealed, int offset, int length, byte[] packet) {
        if (length < OVERHEAD_BYTES || length > input.length) {
            return REJECTED;
        }
        int number = sealed.getInt(offset, BIG_ENDIAN);
        if (!received.isNew(number)) {
            return REJECTED;
        }
        sealed.getBytes(offset, input, 0, length);
        try {
            decrypter.init(Cipher.DECRYPT_MODE, receiveKey, nonceOf(number));
            int opened = decrypter.doFinal(input, Integer.BYTES, length - Integer.BYTES, packet, 0);
            received.add(number);
            return opened;
        } catch (AEADBadTagException e) {
            return REJECTED;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("AES-GCM cannot decrypt.", e);
        }
    }

    private static GCMParameterSpec nonceOf(int number) {
        return new GCMParameterSpec(
                TAG_BYTES * Byte.SIZE,
                ByteBuffer.allocate(NONCE_BYTES).putInt(number).array());
    }

    private static SecretKey keyOf(Side sender, byte[] sharedSecret, byte[] transcript) {
        var hkdf = new HKDFBytesGenerator(new SHA256Digest());
        hkdf.init(new HKDFParameters(sharedSecret, transcript, ("rowlock key " + sender).getBytes(US_ASCII)));
        var key = new byte[KEY_BYTES];
        hkdf.generateBytes(key, 0, key.length);
        return new SecretKeySpec(key, "AES");
    }

    private static Cipher newCipher() {
        try {
            return Cipher.getInstance("AES/GCM/NoPadding");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has AES-GCM.", e);
        }
    }
}
