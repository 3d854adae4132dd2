package dev.rowlock.net.match;

import dev.rowlock.net.link.Inbox;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.PartEncoder;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import org.jspecify.annotations.Nullable;

/** The match's content on its way to a joiner that has other content: the parts that come before the welcome. */
final class ContentDelivery {
    private @Nullable Bulk parts;

    static void write(Link link, Content content) {
        byte[] bytes = content.toBytes();
        new Bulk(link, Content.MAX_BYTES).write(PartEncoder.TEMPLATE_ID, buffer -> {
            buffer.putBytes(0, bytes);
            return bytes.length;
        });
    }

    static MalformedException refused(ContentException cause) {
        return new MalformedException("content that this build refuses (" + cause.getMessage() + ")");
    }

    void readParts(Link link) {
        Inbox inbox = link.inbox();
        while (inbox.hasMessage() && inbox.type() == PartEncoder.TEMPLATE_ID) {
            parts = parts == null ? new Bulk(link, Content.MAX_BYTES) : parts;
            parts.readPart(inbox.body());
            inbox.remove();
        }
    }

    /** Call once the welcome has come. Null if the host sent none. */
    @Nullable
    Content content() {
        if (parts == null) {
            return null;
        }
        try {
            return Content.fromBytes(Fields.copyRest(parts.readWhole()));
        } catch (ContentException e) {
            throw refused(e);
        }
    }
}
