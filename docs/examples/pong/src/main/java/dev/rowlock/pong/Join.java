package dev.rowlock.pong;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.net.transport.online.RoomConfig;
import java.nio.file.Path;

/** Has the bot play in the match whose invite is the argument. */
final class Join {
    private Join() {}

    public static void main(String[] args) throws InterruptedException {
        var room = Room.enter(Invite.parse(args[0]), new RoomConfig(Path.of("data")));
        try (var match = Match.join(new Pong(), room, new MatchConfig().autopilot(true))) {
            for (; !match.isOver(); Thread.sleep(4)) {
                match.poll(System.nanoTime());
            }
            System.out.println(match.ending().orElseThrow().message());
        }
    }
}
