package dev.rowlock.net.match;

import java.util.List;

/** Decides whom a joiner dials: every member while its host is missing, and otherwise only the likeliest next host. */
final class Search {
    /** Dialling starts well before the host is given up, so that the links are there when they are needed. */
    private static final long SEARCH_AFTER_MS = 2_000;

    /** Calls outlast a link's recovery by this, in case the host has already put one of them in its place. */
    private static final long SEARCH_ON_MS = 1_500;

    private final Station<?> station;
    private final Calls calls;
    private final Standing standing;
    private boolean isOn;
    private long startMs;
    private long endMs;

    Search(Station<?> station, Calls calls, Standing standing) {
        this.station = station;
        this.calls = calls;
        this.standing = standing;
    }

    boolean isOn() {
        return isOn;
    }

    long elapsedMs() {
        return station.clock.nowMs() - startMs;
    }

    /** Call in every poll, with the link to the present or last host. */
    void advance(Follower<?> follower, String hostAddress) {
        long nowMs = station.clock.nowMs();
        if (isHostMissing(follower) && !station.isAnonymous()) {
            startMs = isOn ? startMs : nowMs;
            isOn = true;
            endMs = nowMs + SEARCH_ON_MS;
            if (!follower.hasHostQuit()) {
                calls.keepCalling(hostAddress);
            }
            callOtherMembers();
        } else if (nowMs >= endMs) {
            isOn = false;
            String heir = heirAddress();
            calls.hangUpAllBut(heir);
            calls.keepCalling(heir);
        }
    }

    /** Call once a host has been found. */
    void stop() {
        isOn = false;
        calls.hangUpAll();
    }

    // After a long freeze here, the host has given this peer up or soon will, whatever old packets say.
    private boolean isHostMissing(Follower<?> follower) {
        return !follower.isOpen()
                || follower.link.silenceMs() >= SEARCH_AFTER_MS
                || station.clock.freezeMs() >= Limits.JOINER_SILENCE_MS - SEARCH_ON_MS;
    }

    private void callOtherMembers() {
        List<Member> members = station.members();
        for (int i = 1; i < members.size(); i++) {
            if (members.get(i).identity() != station.transport.identity()) {
                calls.keepCalling(members.get(i).address());
            }
        }
    }

    /** The likeliest next host, to which a link stands by so that a handover need not wait for one. Empty if none. */
    private String heirAddress() {
        List<Member> members = station.members();
        for (int i = 1; i < members.size() && standing.hasSeat() && !station.isAnonymous(); i++) {
            Member member = members.get(i);
            if (member.connected()) {
                return member.identity() == station.transport.identity() ? "" : member.address();
            }
        }
        return "";
    }
}
