package dev.rowlock.net.transport.lan;

import dev.rowlock.net.transport.Addresses;
import dev.rowlock.sim.PlainText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;

/** The datagram that announces a match: a tag, the host's port, and the room, name and build as short texts. */
final class Announcement {
    /** It goes to several ports, because each program that listens on one machine needs its own. */
    static final int FIRST_PORT = Addresses.DEFAULT_PORT + 1;

    static final int PORTS = 8;
    static final int MAX_BYTES = 1200;

    private static final int TAG = 0x526f7731; // "Row1"
    private static final int MAX_CHARACTERS = 80;

    private Announcement() {}

    static byte[] write(int port, String room, String name, String build) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeInt(TAG);
            out.writeShort(port);
            out.writeUTF(room);
            out.writeUTF(tidy(name));
            out.writeUTF(tidy(build));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Optional<LanMatch> read(byte[] datagram, int length, InetAddress source) {
        try (var in = new DataInputStream(new ByteArrayInputStream(datagram, 0, length))) {
            int tag = in.readInt();
            int port = in.readUnsignedShort();
            String room = in.readUTF();
            String address = Addresses.format(new InetSocketAddress(source, port));
            var match = new LanMatch(tidy(in.readUTF()), tidy(in.readUTF()), room, address);
            return tag == TAG && port != 0 && room.matches("[A-Z]{5}") ? Optional.of(match) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String tidy(String text) {
        return PlainText.of(text)
                .codePoints()
                .limit(MAX_CHARACTERS)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
