package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.MembersDecoder;
import dev.rowlock.net.wire.sbe.MembersEncoder;
import java.util.ArrayList;
import java.util.List;

/** The match's members, as the host tells them to each joiner. The host is first. */
record Members(List<Member> members) {
    /** The host does not know its own address, so the reader supplies it. */
    static Members read(ByteReader body, String hostAddress) {
        return Messages.parse(body, buffer -> {
            var in = new MembersDecoder().wrap(buffer, 0, MembersDecoder.BLOCK_LENGTH, MembersDecoder.SCHEMA_VERSION);
            var members = new ArrayList<Member>();
            for (MembersDecoder.EntriesDecoder entry : in.entries()) {
                String address = Messages.plain(entry.address());
                members.add(new Member(
                        entry.identity(), members.isEmpty() ? hostAddress : address, entry.connected() != 0));
            }
            if (members.isEmpty() || members.size() > Membership.MAX_MEMBERS) {
                throw new MalformedException("an impossible list of members");
            }
            return new Members(members);
        });
    }

    /** Returns false if the link has no room for it now. */
    boolean writeTo(Link link) {
        return link.write(MembersEncoder.TEMPLATE_ID, Messages.encode(buffer -> {
            MembersEncoder out = new MembersEncoder().wrap(buffer, 0);
            MembersEncoder.EntriesEncoder group = out.entriesCount(members.size());
            members.forEach(member -> group.next()
                    .identity(member.identity())
                    .connected((short) (member.connected() ? 1 : 0))
                    .address(Messages.plain(member.address())));
            return out.encodedLength();
        }));
    }
}
