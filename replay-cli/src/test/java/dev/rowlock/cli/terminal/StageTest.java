package dev.rowlock.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.FogStyle;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Menu;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Slot;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Verb;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A room with a wall across it, a body on each side, a belt and a shop. */
class StageTest implements Presenter {
    private static final FogStyle FOG = new FogStyle(0.8f, 0.25f, 2);

    private final Director director = Director.of(scene -> Optional.of(this)).orElseThrow();
    private final Batch<Model> bodies = scene().declare(Model.disc(0.4), 2);
    private final Batch<Glow> bullets =
            scene().declare(new Glow('*', 1, true), 1).overFog();
    private final Menu shop = scene().declareMenu();
    private final Stage stage = new Stage(showing(), new Prompts(Action.MOVEMENT));
    private final Grid grid = new Grid(80, 24);

    @Test
    void fogHidesABodyAndItsNameButNotABullet() {
        String screen = screen();

        assertEquals(1, screen.chars().filter(glyph -> glyph == 'O').count(), screen);
        assertFalse(screen.contains("Lurker"), screen);
        assertTrue(screen.contains("*"), screen);
    }

    @Test
    void aSlotShowsItsKeyGlyphCountAndName() {
        assertTrue(screen().contains("W !3 Potion"), screen());
    }

    @Test
    void aMenuScrollsIsWorkedByKeysAndClicksAndLeavesOtherKeysAlone() {
        shop.open(0);
        screen();
        assertTrue(stage.offerToGameMenu(new KeyStroke(KeyType.ArrowUp)));
        assertFalse(stage.offerToGameMenu(new KeyStroke('i', false, false)));
        assertTrue(screen().contains("About ware 39"), screen());

        int cell = screen().indexOf("Ware 37");
        var place = new TerminalPosition(cell % grid.columns, cell / grid.columns);
        stage.offerToGameMenu(new MouseAction(MouseActionType.CLICK_DOWN, MouseReport.LEFT_BUTTON, place));
        assertEquals(37, shop.chosen(0, Verb.FIRST));

        stage.offerToGameMenu(new KeyStroke(KeyType.Escape));
        assertFalse(shop.isOpen(0));
    }

    private String screen() {
        scene().terrain().reset(20, 10, TileStyle.FLOOR);
        for (int y = 0; y < 10; y++) {
            scene().terrain().set(10, y, TileStyle.WALL);
        }
        director.frame(0, 1, 0, new Events(0));
        grid.clear(Theme.BACKDROP);
        stage.paintScene(grid, grid.rows);
        return new String(grid.glyphs);
    }

    @Override
    public void draw() {
        bodies.add(0, Fixed.of(7), Fixed.of(5));
        bodies.add(1, Fixed.of(13), Fixed.of(5));
        bullets.add(0, Fixed.of(15), Fixed.of(7));
        scene().label(13, 5, 1, TextSize.SMALL, Colors.TEXT).text().append("Lurker");
    }

    @Override
    public void compose(View view) {
        view.fog().lookFrom(7, 5, 12, FOG);
        Slot slot = view.panel(Panel.Anchor.BOTTOM)
                .slot(Colors.TEXT)
                .icon(Icons.POTION)
                .prompt(Action.UP);
        slot.count().append(3);
        slot.name().append("Potion");
        for (int id = 0; shop.isOpen(0) && id < 40; id++) {
            MenuEntry ware = shop.page(view).entry(id, Colors.TEXT).verb(Verb.FIRST, "Buy");
            ware.title().append("Ware ").append(id);
            if (ware.isFocused()) {
                shop.page(view)
                        .tooltip()
                        .line(TextSize.SMALL)
                        .text()
                        .append("About ware ")
                        .append(id);
            }
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {}

    private Scene scene() {
        return director.scene();
    }

    /** Painting a scene asks an activity for nothing else. */
    private Session showing() {
        Class<?>[] kinds = {Session.class};
        return (Session) Proxy.newProxyInstance(getClass().getClassLoader(), kinds, (self, method, given) -> scene());
    }
}
