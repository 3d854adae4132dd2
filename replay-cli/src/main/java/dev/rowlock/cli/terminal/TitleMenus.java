package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import dev.rowlock.cli.terminal.Item.Button;
import dev.rowlock.cli.terminal.Item.Choice;
import dev.rowlock.cli.terminal.Item.Field;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.NearbyMatch;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The menus outside a match: the first one, joining, and the list of replays. */
final class TitleMenus {
    private static final int MAX_NAME_LENGTH = 20;
    private static final int MAX_INVITE_LENGTH = 300;
    private static final int MOST_NEARBY = 5;
    private static final String JOIN_PROMPT = "Type or paste the host's invite.";

    private final Application application;
    private final Consumer<Activity> onBegin;
    private final Field name = new Field("Your name", MAX_NAME_LENGTH, () -> {});
    private final Field invite = new Field("Invite", MAX_INVITE_LENGTH, this::join);
    private final Choice prediction = new Choice("Prediction", List.of("on", "off"));
    private final Menu joining = new Menu(
            "Join a match",
            List.of(invite, new Button("Only watch", this::spectate), prediction, new Button("Back", this::showHome)),
            this::showHome);
    private final Map<String, Choice> options = new LinkedHashMap<>();
    private final Menu home;
    private Menu shown;
    private List<NearbyMatch> nearby = List.of();

    TitleMenus(Application application, Consumer<Activity> onBegin, Runnable onQuit) {
        this.application = application;
        this.onBegin = onBegin;
        for (LobbyOption option : application.options()) {
            options.put(option.name(), new Choice(capitalised(option.name()), option.choices()));
        }
        var items = new ArrayList<Item>();
        items.add(new Button("Play solo", () -> begin(() -> application.play(names(), choices()))));
        if (application.maxPilots() > 1) {
            items.add(new Button("Host a match", () -> begin(() -> application.host(names(), choices()))));
            items.add(new Button("Join a match", this::showJoining));
        }
        items.add(new Button("Replays", () -> showReplays("Replays", application::watch)));
        if (application.maxPilots() > 1) {
            String title = "Host again from a replay";
            items.add(new Button(title, () -> showReplays(title, file -> application.resume(names(), file))));
        }
        items.add(name);
        items.addAll(options.values());
        items.add(new Button("Quit", onQuit));
        home = new Menu(application.title(), items, () -> {});
        shown = home;
    }

    void onKey(KeyStroke key) {
        shown.onKey(key);
    }

    void paint(Grid grid) {
        if (shown.equals(joining)) {
            lookNearby();
        }
        StatusLine.paint(grid, grid.rows - 1, "↑↓ choose|Enter confirm|Esc back|Ctrl-C quit");
        shown.paint(grid);
    }

    private void showHome() {
        shown = home.saying("");
    }

    private void showJoining() {
        nearby = List.of();
        shown = joining.saying(JOIN_PROMPT);
    }

    private void lookNearby() {
        List<NearbyMatch> heard = application.nearby();
        if (!heard.equals(nearby)) {
            nearby = heard;
            var text = new StringBuilder(JOIN_PROMPT).append(heard.isEmpty() ? "" : "\n\nOn this network:");
            heard.stream()
                    .limit(MOST_NEARBY)
                    .forEach(match -> text.append("\n  %s-  %s%s"
                            .formatted(
                                    match.room(), match.name(), match.isJoinable() ? "" : " (" + match.build() + ")")));
            joining.saying(text.toString());
        }
    }

    private void spectate() {
        begin(() -> application.spectate(invite.text()));
    }

    private void join() {
        if (!invite.text().isBlank()) {
            application.usePrediction(prediction.chosen().equals("on"));
            begin(() -> application.join(names(), invite.text()));
        }
    }

    private void showReplays(String title, Opener opener) {
        try {
            var items = new ArrayList<Item>();
            for (SavedReplay replay : application.replays()) {
                items.add(new Button(replay.title(), replay.summary(), () -> begin(() -> opener.open(replay.file()))));
            }
            String text = items.isEmpty() ? "None yet. Every match that you play is recorded." : "";
            items.add(new Button("Back", this::showHome));
            shown = new Menu(title, items, this::showHome).saying(text);
        } catch (RefusedException e) {
            shown.warn(String.valueOf(e.getMessage()));
        }
    }

    private void begin(Request request) {
        try {
            onBegin.accept(request.make());
            shown.saying("");
        } catch (RefusedException e) {
            shown.warn(String.valueOf(e.getMessage()));
        }
    }

    private List<String> names() {
        return List.of(name.text());
    }

    private Map<String, String> choices() {
        return options.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, option -> option.getValue().chosen()));
    }

    private static String capitalised(String word) {
        return word.isEmpty() ? word : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    private interface Opener {
        Activity open(Path replay) throws RefusedException;
    }

    private interface Request {
        Activity make() throws RefusedException;
    }
}
