package example.skirmish.window;

import dev.rowlock.net.match.Match;
import example.skirmish.rules.Battle;
import java.awt.Canvas;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Shows a match. A match belongs to one thread, so what AWT's thread hears waits here for the next frame. */
public final class BattleWindow implements AutoCloseable {
    private final Frame frame = new Frame("Skirmish");
    private final Canvas canvas = new Canvas();
    private final Queue<MouseEvent> mouseEvents = new ConcurrentLinkedQueue<>();
    private final Selection selection = new Selection();
    private final Painter painter = new Painter(selection);
    private volatile boolean isClosing;

    /** Opens the window. */
    public BattleWindow() {
        var mouse = new Mouse();
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
        canvas.setSize(Painter.WIDTH, Painter.HEIGHT);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                isClosing = true;
            }
        });
        frame.add(canvas);
        frame.setResizable(false);
        frame.pack();
        frame.setVisible(true);
        canvas.createBufferStrategy(2);
    }

    /** Passes the player's wishes on to the match, and draws it. Call this after each poll. */
    public void frame(Match<Battle> match) {
        if (isClosing) {
            match.quit();
        }
        if (match.hasSimulation()) {
            while (!mouseEvents.isEmpty()) {
                selection.take(
                        mouseEvents.remove(), match.world(), match.localPilots().get(0));
            }
            var graphics = (Graphics2D) canvas.getBufferStrategy().getDrawGraphics();
            painter.paint(graphics, match);
            graphics.dispose();
            canvas.getBufferStrategy().show();
            canvas.getToolkit().sync();
        }
    }

    @Override
    public void close() {
        frame.dispose();
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            mouseEvents.add(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            mouseEvents.add(event);
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            mouseEvents.add(event);
        }
    }
}
