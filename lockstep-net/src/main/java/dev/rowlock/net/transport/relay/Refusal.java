package dev.rowlock.net.transport.relay;

import java.util.Arrays;
import java.util.Optional;

/** Why the relay keeps a peer out. Only the code travels, so a relay cannot put words on a player's screen. */
enum Refusal {
    NO_SUCH_ROOM(1, "The relay has no such room; check the invite, and that the host is still there."),
    ROOM_FULL(2, "The room is full; try again when someone has left."),
    CODE_TAKEN(3, "Another host has this invite's room at the relay; use a new invite."),
    RATE_LIMITED(4, "The relay has had too many connections or packets from your address; try again in a minute."),
    RELAY_FULL(5, "The relay has no room for another match; try again later, or use another relay."),
    ALREADY_PRESENT(6, "You are already in this room; close the other game, or use another data folder."),
    OTHER_VERSION(7, "The relay runs another version of Rowlock; use the same one as the relay.");

    final byte code;
    final String words;

    Refusal(int code, String words) {
        this.code = (byte) code;
        this.words = words;
    }

    static Optional<Refusal> withCode(byte code) {
        return Arrays.stream(values()).filter(refusal -> refusal.code == code).findAny();
    }

    /** Whether it often ends by itself, as when the host is still starting, or the peer's last run has just died. */
    boolean mayPass() {
        return this == NO_SUCH_ROOM || this == ALREADY_PRESENT;
    }
}
