package dev.rowlock.cli.terminal;

import dev.rowlock.cli.terminal.Item.Button;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.steering.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The menus of a live match. */
final class MatchMenus {
    private final Session session;
    private final Prompts prompts;
    private final Runnable close;

    MatchMenus(Session session, Prompts prompts, Runnable close) {
        this.session = session;
        this.prompts = prompts;
        this.close = close;
    }

    Menu connecting() {
        return new Menu("Joining", List.of(new Button("Cancel", session::leave)), session::leave)
                .saying(session.banner().toString());
    }

    Menu lobby() {
        var leave = new Button("Leave", session::leave);
        List<Item> items = session.isHost() ? List.of(new Button("Start now", session::start), leave) : List.of(leave);
        return new Menu("Lobby", items, session::leave);
    }

    String lobbyText() {
        Session.Lobby lobby = session.lobby();
        String heading = session.isHost()
                ? "Friends join with " + String.join(" or ", session.invites()) + "\n\n"
                        + lobby.pilots().size() + " of " + lobby.seats() + " seats are taken:"
                : "Waiting for the host to start, with:";
        return lobby.pilots().stream().collect(Collectors.joining("\n  ", heading + "\n  ", ""));
    }

    Menu inPlay() {
        var items = new ArrayList<Item>(List.of(closing("Back to the game", () -> {})));
        boolean isShared = !session.network().isEmpty();
        if (isShared && !session.isPaused() && !session.isSpectator()) {
            items.add(closing("Pause for everyone", session::pause));
        } else if (isShared && session.isHost() && session.isPaused()) {
            items.add(0, closing("Resume for everyone", session::resume));
        }
        if (session.canContinueAlone()) {
            items.add(closing("Continue alone", session::continueAlone));
        }
        boolean isAutoplay = session.isAutoplay();
        items.add(
                session.isSpectator()
                        ? closing("Watch the next pilot", session::followNext)
                        : closing(
                                isAutoplay ? "Turn autoplay off" : "Turn autoplay on",
                                () -> session.setAutoplay(!isAutoplay)));
        for (Session.Switch rule : session.switches()) {
            String label = "Turn " + rule.label() + (rule.isOn() ? " off" : " on");
            items.add(closing(label, () -> session.setSwitch(rule.name(), !rule.isOn())));
        }
        items.add(closing("Leave", session::leave));
        String invite = session.invites().isEmpty()
                ? ""
                : "Friends can still join with\n" + session.invites().get(0);
        return new Menu("Menu", items, close).saying(invite);
    }

    Menu help() {
        var rows = new ArrayList<List<String>>();
        for (Action action : session.controller(0).actions()) {
            String manner = prompts.standIns.isSwitched(action) ? ", on and off" : "";
            rows.add(List.of(prompts.of(action), action.label() + manner));
        }
        rows.add(List.of(Prompts.of(Prompts.stopKey(session.controller(0).actions())), "Stop moving"));
        rows.add(List.of("I J K L", "Aim and fire (or aim with the mouse)"));
        String text = "Tap a direction to keep going, or hold it to go until you let go. "
                + "Press two together for a diagonal. Up and Down scroll this list.";
        // As items, the rows scroll when a game has more actions than the terminal has lines.
        var items = new ArrayList<Item>(List.of(closing("Back to the game", () -> {})));
        table(rows).lines().forEach(row -> items.add(closing(row, () -> {})));
        return new Menu("Controls", items, close).saying(text);
    }

    Menu results(Runnable done) {
        Session.Outcome outcome = session.outcome();
        Results results = outcome.results();
        var scores = new ArrayList<List<String>>();
        if (!results.scores().isEmpty()) {
            scores.add(row("", results.headings()));
            results.scores().forEach(score -> scores.add(row(score.name(), score.values())));
        }
        List<List<String>> figures = outcome.figures().stream()
                .map(figure -> List.of(figure.label(), figure.value()))
                .toList();
        String text = Stream.of(outcome.sentence(), table(scores), table(figures))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return new Menu(results.title(), List.of(new Button("Continue", done)), done).saying(text);
    }

    private Button closing(String label, Runnable action) {
        return new Button(label, () -> {
            close.run();
            action.run();
        });
    }

    private static List<String> row(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    /** Lines up rows that are all as long. */
    private static String table(List<List<String>> rows) {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> padded(row.get(column), widthOf(rows, column) + 2))
                        .collect(Collectors.joining())
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    private static int widthOf(List<List<String>> rows, int column) {
        return rows.stream()
                .mapToInt(row -> Grid.widthOf(row.get(column)))
                .max()
                .orElse(0);
    }

    private static String padded(String cell, int width) {
        return cell + " ".repeat(width - Grid.widthOf(cell));
    }
}
