package dev.rowlock.net.transport.identity;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** An Ed25519 key pair. The identity is the start of the public key's SHA-256, and a ticket is that key and a signature. */
public final class KeyPairIdentity implements IdentityProvider {
    /** Checks the tickets of any key pair, as a relay must without having one. */
    public static final TicketVerifier VERIFIER = KeyPairIdentity::signerOf;

    private static final int TICKET_BYTES = Ed25519.PUBLIC_KEY_SIZE + Ed25519.SIGNATURE_SIZE;

    private final byte[] privateKey;
    private final byte[] publicKey = new byte[Ed25519.PUBLIC_KEY_SIZE];
    private final Runnable release;

    private KeyPairIdentity(byte[] privateKey, Runnable release) {
        this.privateKey = privateKey;
        this.release = release;
        Ed25519.generatePublicKey(privateKey, 0, publicKey, 0);
    }

    /**
     * Holds the first key in the folder that no process holds, making one if need be. Two windows on one
     * machine are therefore two players, and one that is restarted is the same player again.
     *
     * @throws TransportException if the folder cannot be written or a key in it is damaged
     */
    public static KeyPairIdentity lockFirstFree(Path folder) {
        KeyFile file = KeyFile.lockFirstFree(folder, newPrivateKey());
        return new KeyPairIdentity(file.key(), file::release);
    }

    /** A new player whose key is stored nowhere, and so ends with the process. */
    public static KeyPairIdentity temporary() {
        return new KeyPairIdentity(newPrivateKey(), () -> {});
    }

    @Override
    public long identity() {
        return identityOf(publicKey);
    }

    @Override
    public byte[] ticketFor(byte[] challenge) {
        byte[] ticket = Arrays.copyOf(publicKey, TICKET_BYTES);
        Ed25519.sign(privateKey, 0, publicKey, 0, challenge, 0, challenge.length, ticket, publicKey.length);
        return ticket;
    }

    @Override
    public long verify(byte[] ticket, byte[] challenge) {
        return signerOf(ticket, challenge);
    }

    @Override
    public void close() {
        release.run();
    }

    private static long signerOf(byte[] ticket, byte[] challenge) {
        boolean signed = ticket.length == TICKET_BYTES
                && Ed25519.verify(ticket, Ed25519.PUBLIC_KEY_SIZE, ticket, 0, challenge, 0, challenge.length);
        return signed ? identityOf(ticket) : Transport.ANONYMOUS;
    }

    private static long identityOf(byte[] startingWithPublicKey) {
        var digest = new SHA256Digest();
        var hash = new byte[digest.getDigestSize()];
        digest.update(startingWithPublicKey, 0, Ed25519.PUBLIC_KEY_SIZE);
        digest.doFinal(hash, 0);
        return ByteBuffer.wrap(hash).getLong();
    }

    private static byte[] newPrivateKey() {
        var key = new byte[Ed25519.SECRET_KEY_SIZE];
        new SecureRandom().nextBytes(key);
        return key;
    }
}
