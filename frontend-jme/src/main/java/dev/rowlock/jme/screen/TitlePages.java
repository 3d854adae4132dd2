package dev.rowlock.jme.screen;

import dev.rowlock.jme.input.Seats;
import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Choice;
import dev.rowlock.jme.menu.Note;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Page.Shape;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.jme.menu.Text;
import dev.rowlock.jme.menu.TextBox;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Theme;
import dev.rowlock.sim.look.Colors;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pages from which a match or a replay starts. */
final class TitlePages {
    private static final int MAX_LOCAL_PLAYERS = 4;

    private final Shell shell;
    private final JoinPage join;

    private int couchPlayers = 2;

    private int pads;

    TitlePages(Shell shell) {
        this.shell = shell;
        join = new JoinPage(shell);
    }

    Page home() {
        return new Page(shell.application.title().toUpperCase(Locale.ROOT), Shape.HOME, sheet -> {
            sheet.onBack(() -> {});
            sheet.row(new Button("Play solo", this::solo));
            if (shell.application.maxPilots() > 1) {
                sheet.row(new Button("Couch co-op", "Share this screen", () -> open("Couch co-op", this::couch)));
                sheet.row(new Button("Host", "Invite friends", () -> open("Host a match", this::host)));
                sheet.row(new Button("Join", "Enter a friend's invite", join::open));
            }
            sheet.row(new Button("Replays", () -> new ReplayList(shell).open("Replays", this::watch)));
            sheet.row(new Button("Settings", shell.settingsPages::open));
            sheet.row(new Button("Quit", shell.platform.desktop()::quit));
        });
    }

    /** Keeps the couch page true as gamepads come and go. */
    void countPads() {
        int connected = 0;
        for (int i = 0; i < shell.devices().pads().size(); i++) {
            connected += shell.devices().pads().get(i).isConnected() ? 1 : 0;
        }
        if (connected != pads) {
            pads = connected;
            shell.menu.refresh();
        }
    }

    /** Keeps the join page true as matches come and go. */
    void lookNearby() {
        join.lookNearby();
    }

    private void solo() {
        if (options().isEmpty()) {
            play(1);
            return;
        }
        open("Play solo", sheet -> {
            addOptions(sheet);
            sheet.main(new Button("Start", () -> play(1)));
            addBack(sheet);
        });
    }

    private void couch(Sheet sheet) {
        int most = Math.min(MAX_LOCAL_PLAYERS, shell.application.maxPilots());
        List<Integer> counts = IntStream.rangeClosed(2, most).boxed().toList();
        sheet.row(Choice.of("Players", counts, couchPlayers, count -> couchPlayers = count));
        addOptions(sheet);
        var seats = new Seats(couchPlayers, shell.devices(), shell.bindings);
        for (int player = 0; player < couchPlayers; player++) {
            String pad = seats.hasPad(player) ? "Gamepad" : "Connect a gamepad";
            String keyboard = seats.hasPad(0) ? "Keyboard and mouse, or gamepad" : "Keyboard and mouse";
            int color = player == 0 || seats.hasPad(player) ? Argb.BLACK | Colors.ofPilot(player) : Theme.LINE;
            sheet.row(Note.entry("Player " + (player + 1), player == 0 ? keyboard : pad, color));
        }
        sheet.row(new Button("Start", () -> {
            if (seats.hasPad(couchPlayers - 1)) {
                play(couchPlayers);
            } else {
                shell.menu.tell("Every player but the first needs a gamepad; connect one, or choose fewer players.");
            }
        }));
        addBack(sheet);
    }

    private void host(Sheet sheet) {
        Runnable host = () -> shell.beginMatch(() -> shell.application.host(shell.names(1), choices()));
        sheet.row(Note.prose("Open a lobby and share its invite. A relay lets in friends on other networks.", 2));
        sheet.row(new TextBox(shell.menu, shell.settingsPages.name(), host));
        sheet.row(new TextBox(shell.menu, relay(), host));
        addOptions(sheet);
        sheet.main(new Button("Open the lobby", host));
        sheet.row(new Button(
                "Host again",
                "From the end of a replay",
                () -> new ReplayList(shell).open("Host again", this::resume)));
        addBack(sheet);
    }

    private Text relay() {
        return new Text(
                "Relay",
                "None",
                Text.MAX_ADDRESS_LENGTH,
                () -> shell.settings().relay,
                typed -> shell.settings().relay = typed);
    }

    private void watch(Path replay) {
        shell.begin(() -> shell.application.watch(replay));
    }

    private void resume(Path replay) {
        shell.beginMatch(() -> shell.application.resume(shell.names(1), replay));
    }

    private void play(int players) {
        shell.beginMatch(() -> shell.application.play(shell.names(players), choices()));
    }

    private List<LobbyOption> options() {
        return shell.application.options().stream()
                .filter(option -> option.choices().size() > 1)
                .toList();
    }

    private void addOptions(Sheet sheet) {
        for (LobbyOption option : options()) {
            sheet.row(Choice.of(
                    option.name(),
                    option.choices(),
                    chosen(option),
                    value -> shell.settings().options.put(option.name(), value)));
        }
    }

    private Map<String, String> choices() {
        return options().stream().collect(Collectors.toMap(LobbyOption::name, this::chosen));
    }

    /** What was chosen last time, unless that was for another game. */
    private String chosen(LobbyOption option) {
        String last = shell.settings().options.get(option.name());
        return option.choices().stream()
                .filter(choice -> choice.equalsIgnoreCase(last))
                .findFirst()
                .orElse(option.choices().get(0));
    }

    private void addBack(Sheet sheet) {
        sheet.row(new Button("Back", shell.menu::back));
    }

    private void open(String title, Consumer<Sheet> content) {
        shell.menu.open(new Page(title, Shape.COLUMN, content));
    }
}
