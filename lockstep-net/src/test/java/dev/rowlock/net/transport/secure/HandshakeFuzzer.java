package dev.rowlock.net.transport.secure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A handshake with one message altered on the way never throws, and never ends with keys on both sides. */
public final class HandshakeFuzzer {

    private static final Invite INVITE = Invite.parse("ABCDE-FGHJK");
    private static final IdentityProvider CALLER = KeyPairIdentity.temporary();
    private static final IdentityProvider ANSWERER = KeyPairIdentity.temporary();
    private static final int MESSAGES = 4;
    private static final int REPLACE = 1 << 2;

    private HandshakeFuzzer() {}

    /** The first step's code chooses the message, and its body replaces that or is laid over it by XOR. */
    public static void fuzzerTestOneInput(byte[] input) {
        Script.parse(input).stream().findFirst().ifPresent(HandshakeFuzzer::shakeHands);
    }

    public static List<byte[]> seeds() {
        return IntStream.range(0, MESSAGES)
                .mapToObj(turn -> new Script().add(turn, new byte[300]).toBytes())
                .toList();
    }

    private static void shakeHands(Step change) {
        List<Handshake> sides = List.of(new Call(INVITE, CALLER), new Answer(INVITE, ANSWERER, new Guesses()));
        boolean isAltered = false;
        for (int turn = 0; turn < MESSAGES; turn++) {
            byte[] sent = sides.get(turn % 2).reply;
            byte[] heard = turn == change.code() % MESSAGES ? altered(sent, change) : sent;
            isAltered |= !Arrays.equals(sent, heard);
            if (heard.length > 0) {
                sides.get(1 - turn % 2).take(heard, 0);
            }
        }
        assertEquals(!isAltered, sides.stream().allMatch(side -> side.session != null));
    }

    private static byte[] altered(byte[] message, Step change) {
        if (change.has(REPLACE)) {
            return change.body();
        }
        byte[] altered = message.clone();
        for (int i = 0; i < Math.min(altered.length, change.body().length); i++) {
            altered[i] ^= change.body()[i];
        }
        return altered;
    }

    public static void main(String[] arguments) throws Exception {
        Fuzzing.writeSeeds(arguments[0], seeds());
    }
}
