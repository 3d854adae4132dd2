package dev.rowlock.net.transport;

import java.security.SecureRandom;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a player needs to get into a match: five letters that name the room, five that are secret, and
 * perhaps the address of the host or its relay, as in {@code ABCDE-FGHJK@example.org:7695}.
 */
public final class Invite {
    /** It has no I, L or O, which are read as each other and as digits. */
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final int HALF = 5;
    private static final Pattern LETTERS = Pattern.compile("[" + ALPHABET + "]{" + 2 * HALF + "}");

    /** Chat programs turn spaces and dashes into their typographic kinds. */
    private static final Pattern IGNORED = Pattern.compile("[\\s\\p{Z}\\p{Pd}]");

    private final String letters;
    private final Optional<String> address;

    private Invite(String letters, Optional<String> address) {
        this.letters = letters;
        this.address = address;
    }

    /** A new invite, with no address. */
    public static Invite random() {
        var letters = new StringBuilder();
        new SecureRandom().ints(2 * HALF, 0, ALPHABET.length()).forEach(i -> letters.append(ALPHABET.charAt(i)));
        return new Invite(letters.toString(), Optional.empty());
    }

    /**
     * Reads an invite as it was typed or pasted, whatever its case, spaces and dashes.
     *
     * @throws TransportException if it is malformed, in words that do not repeat the secret
     */
    public static Invite parse(String text) {
        String[] parts = text.split("@", 2);
        String letters = IGNORED.matcher(parts[0]).replaceAll("").toUpperCase(Locale.ROOT);
        if (!LETTERS.matcher(letters).matches()) {
            throw new TransportException(
                    "That is not an invite; one has ten letters, none of them I, L or O, such as ABCDE-FGHJK.");
        }
        var invite = new Invite(letters, Optional.empty());
        return parts.length == 1 ? invite : invite.at(parts[1].strip());
    }

    /**
     * This invite, pointing at a host or relay.
     *
     * @throws TransportException if the address is malformed
     */
    public Invite at(String address) {
        Addresses.parse(address);
        return new Invite(letters, Optional.of(address));
    }

    /** The first five letters, which are public: the LAN and the relay see them. */
    public String room() {
        return letters.substring(0, HALF);
    }

    /** Where to dial. Without it, the room is looked for at a relay or on the LAN. */
    public Optional<String> address() {
        return address;
    }

    /** The ten letters to read out, secret included. */
    public String code() {
        return room() + "-" + letters.substring(HALF);
    }

    /** The form to copy and paste: the code and any address. */
    public String text() {
        return code() + address.map(at -> "@" + at).orElse("");
    }

    /** Hides the secret and the address, so that neither reaches a log by accident. */
    @Override
    public String toString() {
        return room() + "-*****";
    }
}
