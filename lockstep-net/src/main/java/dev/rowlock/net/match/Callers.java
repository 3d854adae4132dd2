package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.RowDecoder;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The links of the peers that have dialled this joiner, in case it is their next host. */
final class Callers {
    private static final int MAX_LINKS = 32;

    private final List<Link> links = new ArrayList<>();
    private final Standing theirs = new Standing();
    private final RowCodec codec = new RowCodec();
    private final Row row = new Row();

    @Nullable
    Link linkOf(int connection) {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).connection() == connection) {
                return links.get(i);
            }
        }
        return null;
    }

    boolean hasRoom() {
        return links.size() < MAX_LINKS;
    }

    void add(Link link) {
        links.add(link);
    }

    /** Tells them where this peer stands, and lets the silent ones go. */
    void answer(Standing own) {
        for (int i = links.size() - 1; i >= 0; i--) {
            Link link = links.get(i);
            if (link.silenceMs() > Limits.JOINER_SILENCE_MS) {
                links.remove(i).close();
            } else {
                theirs.read(link.theirStatus());
                link.setEager(!theirs.isContent());
                own.writeTo(link.ownStatus());
                link.flush();
            }
        }
    }

    /** Applies the rows that they have passed on and the run lacks. */
    void takeRows(Run<?> run) {
        for (int i = links.size() - 1; i >= 0; i--) {
            Inbox inbox = links.get(i).inbox();
            try {
                for (; inbox.hasMessage() && inbox.type() == RowDecoder.TEMPLATE_ID; inbox.remove()) {
                    codec.restart();
                    codec.decode(inbox.body(), row);
                    if (row.sequence() > run.sequence()) {
                        run.follow(row);
                    }
                }
            } catch (MalformedException e) {
                links.remove(i).close();
            }
        }
    }

    boolean isAnyLive() {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).isLive()) {
                return true;
            }
        }
        return false;
    }

    /** How many are live, have lost the host too, and pass the test. */
    int countOrphans(Predicate<Standing> test) {
        int count = 0;
        for (int i = 0; i < links.size(); i++) {
            theirs.read(links.get(i).theirStatus());
            count += links.get(i).isLive() && theirs.isOrphaned() && test.test(theirs) ? 1 : 0;
        }
        return count;
    }

    /** Gives up the links, for a new host to greet or to be closed. */
    List<Link> takeAll() {
        List<Link> taken = List.copyOf(links);
        links.clear();
        return taken;
    }
}
