package example.skirmish;

import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.net.transport.online.RoomConfig;
import dev.rowlock.sim.Setup;
import example.skirmish.rules.Battle;
import example.skirmish.rules.Skirmish;
import example.skirmish.window.BattleWindow;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Usage: {@code Main [--bot] [INVITE]}. Without an invite it hosts. A bot has no window, and hosts for 15 s. */
final class Main {
    private static final Skirmish GAME = new Skirmish();
    private static final int BOT_TICKS = 300;
    private static final int FRAME_MS = 8;

    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        var words = new ArrayList<>(List.of(args));
        boolean isBot = words.remove("--bot");
        var config = isBot ? new MatchConfig().autopilot(true).lastTick(BOT_TICKS) : new MatchConfig();
        var where = new RoomConfig(Path.of("data")).bind(InetAddress.getLoopbackAddress());
        try (Match<Battle> match = words.isEmpty() ? host(where, config) : join(words.get(0), where, config)) {
            if (isBot) {
                play(match, unseen -> {});
            } else {
                try (var window = new BattleWindow()) {
                    play(match, window::frame);
                }
            }
            report(match);
        }
    }

    private static Match<Battle> host(RoomConfig where, MatchConfig config) {
        Room room = Room.open(where.port(0));
        System.out.println("Invite: " + room.invite().text());
        return Match.host(GAME, Setup.of(GAME, System.nanoTime()), room, config);
    }

    private static Match<Battle> join(String invite, RoomConfig where, MatchConfig config) {
        Room room = Room.enter(Invite.parse(invite), where);
        return Match.join(GAME, room, config);
    }

    private static void play(Match<Battle> match, Consumer<Match<Battle>> frame) throws InterruptedException {
        while (!match.isOver()) {
            match.poll(System.nanoTime());
            frame.accept(match);
            Thread.sleep(FRAME_MS);
        }
    }

    private static void report(Match<Battle> match) {
        System.out.println(match.ending().orElseThrow().message());
        if (match.hasSimulation()) {
            Battle battle = match.simulation().world();
            System.out.printf(
                    "Kills %d : %d at tick %d, on checksum %016x.%n",
                    battle.kills(0),
                    battle.kills(1),
                    match.tick(),
                    match.simulation().checksum());
        }
    }
}
