package dev.rowlock.net.transport.lan;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Tells the networks that a host is bound to about its match, and no others. */
public final class Announcer {
    private final InetAddress bound;
    private final byte[] datagram;

    /** Announces nothing until asked to. The name and build are cut to 80 characters, and anyone nearby can read them. */
    public Announcer(InetSocketAddress host, String room, String name, String build) {
        bound = host.getAddress();
        datagram = Announcement.write(host.getPort(), room, name, build);
    }

    /** Announces once. A browser forgets a match after three seconds, so call it every second. */
    public void announce() {
        for (InetAddress audience : Interfaces.audienceOf(bound)) {
            try (var socket = new DatagramSocket(0, bound)) {
                for (int i = 0; i < Announcement.PORTS; i++) {
                    socket.send(new DatagramPacket(datagram, datagram.length, audience, Announcement.FIRST_PORT + i));
                }
            } catch (IOException e) {
                System.getLogger(Announcer.class.getName()).log(Level.DEBUG, "A network took no announcement", e);
            }
        }
    }
}
