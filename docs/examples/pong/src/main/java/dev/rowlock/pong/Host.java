package dev.rowlock.pong;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.net.transport.online.RoomConfig;
import dev.rowlock.sim.Setup;
import java.net.InetAddress;
import java.nio.file.Path;

/** Prints an invite, and has the bot play whoever joins for five seconds. */
final class Host {
    private Host() {}

    public static void main(String[] args) throws InterruptedException {
        var where = new RoomConfig(Path.of("data")).bind(InetAddress.getLoopbackAddress());
        var room = Room.open(where.port(0));
        System.out.println("Invite: " + room.invite().text());
        var config = new MatchConfig().autopilot(true).lastTick(300);
        try (var match = Match.host(new Pong(), Setup.of(new Pong(), 1), room, config)) {
            for (; !match.isOver(); Thread.sleep(4)) {
                match.poll(System.nanoTime());
            }
            System.out.println(match.ending().orElseThrow().message());
        }
    }
}
