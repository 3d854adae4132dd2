package dev.rowlock.net.transport.relay;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of one room, by slot, and which of them hosts it. */
final class RelayRoom {
    private static final int SLOTS = 256;

    final String name;
    final List<Member> members = new ArrayList<>();

    private final @Nullable Member[] bySlot = new Member[SLOTS];
    private Set<Long> roster;
    private long host;
    private byte nextSlot;

    RelayRoom(String name, long founder) {
        this.name = name;
        host = founder;
        roster = Set.of();
    }

    boolean seats(long identity) {
        return identity == host || roster.contains(identity);
    }

    boolean hasSpaceFor(long identity, int limit) {
        long others = members.stream().filter(member -> !seats(member.identity)).count();
        return members.size() < SLOTS && (seats(identity) || others < limit);
    }

    /** Without the roster, nobody could host it again. */
    boolean isAbandoned() {
        return members.stream().noneMatch(member -> seats(member.identity));
    }

    @Nullable
    Member inSlot(byte slot) {
        return bySlot[Byte.toUnsignedInt(slot)];
    }

    @Nullable
    Member withIdentity(long identity) {
        for (Member member : members) {
            if (member.identity == identity) {
                return member;
            }
        }
        return null;
    }

    /** A host keeps the room while it is heard and still claims it, so one that was cut off cannot take it back. */
    @Nullable
    Member host(long nowNanos) {
        Member present = withIdentity(host);
        if (present != null && present.hosting && present.isLive(nowNanos)) {
            return present;
        }
        for (Member member : members) {
            if (member.hosting && seats(member.identity) && member.isLive(nowNanos)) {
                host = member.identity;
                roster = member.roster;
                return member;
            }
        }
        return null;
    }

    /** Slots go round, so that packets for a member that has just left do not reach the next. */
    byte freeSlot() {
        while (inSlot(nextSlot) != null) {
            nextSlot++;
        }
        return nextSlot++;
    }

    void add(Member member, byte slot) {
        member.room = this;
        member.slot = slot;
        bySlot[Byte.toUnsignedInt(slot)] = member;
        members.add(member);
    }

    void remove(Member member) {
        member.room = null;
        bySlot[Byte.toUnsignedInt(member.slot)] = null;
        members.remove(member);
    }

    /** Only the host's word on the roster counts. */
    void update(Member member, Entry entry, long nowNanos) {
        member.revision = entry.revision();
        member.hosting = entry.hosting();
        member.roster = entry.roster();
        if (member.equals(host(nowNanos))) {
            roster = member.roster;
        }
    }
}
