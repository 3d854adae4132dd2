package dev.rowlock.sim.scene;

import dev.rowlock.sim.steering.Action;
import java.util.List;

/** One pilot's share of the screen: their camera, their HUD and their gamepad's rumble. */
public final class View {
    /** The most panels in a view. */
    public static final int MAX_PANELS = 12;

    /** The most cards on offer. */
    public static final int MAX_CARDS = 5;

    private static final float VIGNETTE_FADE_PER_SECOND = 1.4f;

    private final int pilot;
    private final Camera camera = new Camera();
    private final Motors motors = new Motors();
    private final Pool<Panel> panels = new Pool<>(MAX_PANELS, Panel::new);
    private final Pool<Card> cards = new Pool<>(MAX_CARDS, Card::new);
    private float vignette;

    View(int pilot) {
        this.pilot = pilot;
    }

    /** The seat that this view follows, which may be empty. */
    public int pilot() {
        return pilot;
    }

    /** What it shows of the world. */
    public Camera camera() {
        return camera;
    }

    /** The rumble of this pilot's own gamepad. */
    public Motors motors() {
        return motors;
    }

    /** Reddens the edges to at least a strength from 0 to 1, which then fades. */
    public void redden(float strength) {
        vignette = Math.max(vignette, Math.min(strength, 1));
    }

    /** Adds an empty panel to this frame's HUD. Panels with one anchor stack from top to bottom. */
    public Panel panel(Panel.Anchor anchor) {
        return panels.take().reset(anchor);
    }

    /** Offers a blank card in this frame. Clicking on it taps the action. */
    public Card card(Action action, int borderColor) {
        return cards.take().reset(action, borderColor);
    }

    /** How red the edges are, from 0 to 1. The centre stays clear. */
    public float vignette() {
        return vignette;
    }

    /** This frame's HUD. */
    public List<Panel> panels() {
        return panels;
    }

    /** The cards on offer, to show side by side in the middle, over a dimmed world and below any central panels. */
    public List<Card> cards() {
        return cards;
    }

    void begin(float elapsedSeconds, Terrain terrain) {
        camera.begin(elapsedSeconds, terrain);
        motors.advance(elapsedSeconds);
        vignette = Math.max(vignette - VIGNETTE_FADE_PER_SECOND * elapsedSeconds, 0);
        panels.reset();
        cards.reset();
    }

    void calm() {
        camera.calm();
        motors.stop();
        vignette = 0;
    }
}
