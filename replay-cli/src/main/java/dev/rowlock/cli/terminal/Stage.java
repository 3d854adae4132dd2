package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.scene.Card;
import dev.rowlock.sim.scene.MenuCursor;
import dev.rowlock.sim.scene.MenuKey;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a match and a replay both show: the first view of the scene, its banner and the profiler. */
final class Stage {
    final Lens lens = new Lens();
    final FigureBox profiler = new FigureBox("Time per tick", this::systemTimes);
    private final Activity activity;
    private final WorldPainter world = new WorldPainter(lens);
    private final HudPainter hud;
    private final CardPainter cards;
    private final StoryPainter story;
    private final GameMenuPainter gameMenu = new GameMenuPainter();

    Stage(Activity activity, Prompts prompts) {
        this.activity = activity;
        hud = new HudPainter(prompts);
        story = new StoryPainter(prompts);
        cards = new CardPainter(prompts);
    }

    /** Paints the scene, centred in the top rows of the grid. */
    void paintScene(Grid grid, int rows) {
        Scene scene = activity.scene();
        if (scene == null || rows < 1) {
            return;
        }
        View view = scene.views().get(0);
        lens.aim(view.camera(), grid.columns, rows);
        world.paint(grid, scene, view);
        if (!view.cards().isEmpty()) {
            grid.dim();
        }
        int belowCentre = hud.paint(grid, view, rows);
        story.paint(grid, view, rows);
        if (!view.cards().isEmpty()) {
            cards.paint(grid, view.cards(), belowCentre + 1, rows);
        }
        if (view.cursor().isShown()) {
            gameMenu.paint(grid, view.cursor(), rows);
        }
    }

    /** Gives a key or click to the game's own menu, if one is open. Returns whether it took it. */
    boolean offerToGameMenu(KeyStroke stroke) {
        MenuCursor cursor = gameMenuCursor();
        if (cursor == null) {
            return false;
        }
        if (stroke instanceof MouseAction mouse) {
            int entry = gameMenu.entryAt(cursor.page(), mouse.getPosition());
            if (entry >= 0 && mouse.isMouseDown()) {
                cursor.moveTo(entry);
                Prompts.buttonOf(mouse).ifPresent(cursor::press);
            }
            return true;
        }
        Optional<Key> key = stroke.getKeyType() == KeyType.Escape
                ? Optional.of(MenuKey.CLOSE.key(false))
                : Prompts.keyOf(stroke).filter(cursor::takes);
        key.ifPresent(cursor::press);
        return key.isPresent();
    }

    boolean hasGameMenu() {
        return gameMenuCursor() != null;
    }

    /** Paints any banner low in the top rows of the grid, clear of the pilot. */
    void paintBanner(Grid grid, int rows) {
        CharSequence banner = activity.banner();
        int width = Math.min(Grid.widthOf(banner), grid.columns - 4);
        if (width > 0) {
            int height = Paragraph.height(banner, width);
            int left = (grid.columns - width) / 2;
            int top = Math.max(rows - rows / 6 - height, 0);
            grid.cover(left - 2, top, width + 4, height, Theme.WARNING);
            Paragraph.write(grid, left, top, width, banner, Theme.BACKDROP);
        }
    }

    boolean hasCards() {
        return !offered().isEmpty();
    }

    Optional<Card> cardAt(TerminalPosition cell) {
        return cards.cardAt(offered(), cell);
    }

    private @Nullable MenuCursor gameMenuCursor() {
        Scene scene = activity.scene();
        return scene != null && scene.views().get(0).cursor().isShown()
                ? scene.views().get(0).cursor()
                : null;
    }

    private List<Card> offered() {
        Scene scene = activity.scene();
        return scene == null ? List.of() : scene.views().get(0).cards();
    }

    private List<Figure> systemTimes() {
        return activity.profile().stream()
                .map(time -> new Figure(time.system(), String.format(Locale.ROOT, "%6.1f µs", time.micros())))
                .toList();
    }
}
